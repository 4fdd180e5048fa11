import "./choice.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly values: readonly Value[];
  readonly value: Value;
  /** A word on the chosen one. */
  readonly note?: string;
  nameOf(value: NoInfer<Value>): string;
  onChoose(value: NoInfer<Value>): void;
}

/** A few radio buttons, drawn as one bar. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { legend, values, value, note, nameOf, onChoose } = props;
  const name = useId();
  return (
    <fieldset class="bridge-choice">
      <legend>{legend}</legend>
      <div class="bridge-choice-bar">
        {values.map((one) => (
          <label key={one}>
            <input
              type="radio"
              class="tile-radio"
              name={name}
              checked={one === value}
              onChange={() => onChoose(one)}
            />
            {nameOf(one)}
          </label>
        ))}
      </div>
      {note && <p class="soft">{note}</p>}
    </fieldset>
  );
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
