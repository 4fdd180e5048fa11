import type { VNode } from "preact";

interface SeedFieldProps {
  /** What the same seed means in this game. */
  readonly promise: string;
  readonly seed: string;
  onChange(seed: string): void;
}

export function SeedField({ promise, seed, onChange }: SeedFieldProps): VNode {
  return (
    <label class="stack">
      <span class="soft">Seed: any word. {promise}</span>
      <input
        class="field"
        value={seed}
        maxLength={200}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
