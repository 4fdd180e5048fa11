import "./radio-group.css";
import { capitalise } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value extends string> {
  readonly legend: string;
  readonly values: readonly Value[];
  readonly value: Value;
  /** Any that is left out is named by its value, with a capital. */
  readonly names?: Partial<Record<NoInfer<Value>, string>>;
  /** A few words under each name. */
  readonly blurbs?: Readonly<Record<NoInfer<Value>, string>>;
  /** One that is not stays in its place, greyed. */
  isOffered?(value: NoInfer<Value>): boolean;
  onChoose(value: NoInfer<Value>): void;
}

/** A few radio buttons, drawn as tiles. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { legend, values, value, names, blurbs, isOffered, onChoose } = props;
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class={blurbs ? "choice-cards" : "choice-bar"}>
        {values.map((one) => (
          <label key={one} class="tile">
            <input
              type="radio"
              class="tile-radio"
              name={name}
              checked={one === value}
              disabled={isOffered?.(one) === false}
              onChange={() => onChoose(one)}
            />
            <strong>{names?.[one] ?? capitalise(one)}</strong>
            {blurbs && <span class="soft">{blurbs[one]}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
