import type { ScoringOptions } from "@parlor/games/bridge";
import { METHOD_NAMES, METHODS } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly choices: readonly (readonly [Value, string])[];
  onChoose(value: Value | undefined): void;
}

const Choice = <Value extends string>({
  label,
  value,
  choices,
  onChoose,
}: ChoiceProps<Value>): VNode => (
  <label>
    {label}
    <select
      class="field"
      value={value ?? ""}
      onChange={({ currentTarget }) => onChoose(choices[currentTarget.selectedIndex - 1]?.[0])}
    >
      <option value="">as in the file</option>
      {choices.map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name}
        </option>
      ))}
    </select>
  </label>
);

interface ScoringChoicesProps {
  readonly options: ScoringOptions;
  readonly asksToCombine: boolean;
  onChange(options: ScoringOptions): void;
}

/** What `parlor bridge score` takes as flags. */
export const ScoringChoices = ({
  options,
  asksToCombine,
  onChange,
}: ScoringChoicesProps): VNode => (
  <div class="study-scoring screen-only">
    <Choice
      label="Scoring"
      value={options.method}
      choices={METHODS.map((method) => [method, METHOD_NAMES[method]])}
      onChoose={(method) => onChange({ ...options, method })}
    />
    <Choice<"mitchell" | "howell">
      label="Movement"
      value={options.movement}
      choices={[
        ["mitchell", "Mitchell: two fields"],
        ["howell", "Howell: one field"],
      ]}
      onChoose={(movement) => onChange({ ...options, movement })}
    />
    {(asksToCombine || options.combine) && (
      <Choice<"sections" | "sessions">
        label="Its events are"
        value={options.combine}
        choices={[
          ["sections", "sections"],
          ["sessions", "sessions"],
        ]}
        onChoose={(combine) => onChange({ ...options, combine })}
      />
    )}
  </div>
);
