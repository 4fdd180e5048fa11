import "./setup.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { SeedField } from "../controls/seed-field.tsx";

interface SetupFormProps {
  readonly welcome: VNode;
  /** The choices that everyone makes. */
  readonly children: ComponentChildren;
  /** Those that are folded away, with the seed. */
  readonly forTeachers?: ComponentChildren;
  /** What the same seed means in this game. */
  readonly seedPromise: string;
  readonly startLabel: string;
  /** The seed is empty unless one was chosen. */
  onStart(seed: string): void;
}

export function SetupForm(props: SetupFormProps): VNode {
  const { welcome, children, forTeachers, seedPromise, startLabel, onStart } = props;
  const [seed, setSeed] = useState("");

  function start(event: Event): void {
    event.preventDefault();
    onStart(seed.trim());
  }

  return (
    <main class="setup stack">
      {welcome}
      <form class="setup-form panel stack" onSubmit={start}>
        {children}
        <details>
          <summary>For teachers</summary>
          <div class="stack">
            {forTeachers}
            <SeedField promise={seedPromise} seed={seed} onChange={setSeed} />
          </div>
        </details>
        <div class="setup-start">
          <button type="submit" class="button primary large">
            {startLabel}
          </button>
        </div>
      </form>
    </main>
  );
}
