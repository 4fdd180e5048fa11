import "./radio-group.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly values: readonly Value[];
  readonly value: Value;
  nameOf(value: NoInfer<Value>): string;
  /** A few words under each name. */
  blurbOf?(value: NoInfer<Value>): string;
  onChoose(value: NoInfer<Value>): void;
}

/** A few radio buttons, drawn as tiles. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { legend, values, value, nameOf, blurbOf, onChoose } = props;
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class={blurbOf ? "choice-cards" : "choice-bar"}>
        {values.map((one) => (
          <label key={one} class="tile">
            <input
              type="radio"
              class="tile-radio"
              name={name}
              checked={one === value}
              onChange={() => onChoose(one)}
            />
            <strong>{nameOf(one)}</strong>
            {blurbOf && <span class="soft">{blurbOf(one)}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
