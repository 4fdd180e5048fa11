import { sentence } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { SuitText } from "../../parts/suit.tsx";

interface TextFieldProps {
  readonly label: string;
  readonly hint: string;
  readonly value: string;
  /** A clause, which is shown in place of the hint. */
  readonly fault: string | null;
  onInput(value: string): void;
}

export function TextField({ label, hint, value, fault, onInput }: TextFieldProps): VNode {
  const id = useId();
  return (
    <div class="bridge-dropdown">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        value={value}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={fault !== null}
        aria-describedby={`${id}-note`}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <span id={`${id}-note`} class={fault ? "fault" : "soft"} aria-live="polite">
        <SuitText text={sentence(fault ?? hint)} />
      </span>
    </div>
  );
}
