import type { ScoringOptions } from "@parlor/games/bridge";
import { METHOD_NAMES, METHODS } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { Select } from "../../../ui/controls/select.tsx";

const NAMES = {
  "": "as in the file",
  ...METHOD_NAMES,
  mitchell: "Mitchell: two fields",
  howell: "Howell: one field",
  sections: "sections",
  sessions: "sessions",
};

interface ScoringChoicesProps {
  readonly options: ScoringOptions;
  readonly asksToCombine: boolean;
  onChange(options: ScoringOptions): void;
}

/** What `parlor bridge score` takes as flags. */
export function ScoringChoices({ options, asksToCombine, onChange }: ScoringChoicesProps): VNode {
  const choice = (
    label: string,
    key: keyof ScoringOptions,
    among: readonly (keyof typeof NAMES)[],
  ): VNode => (
    <label>
      {label}
      <Select
        among={["", ...among]}
        value={among.find((one) => one === options[key]) ?? ""}
        show={(one) => NAMES[one]}
        onChoose={(one) => onChange({ ...options, [key]: one || undefined })}
      />
    </label>
  );
  const canCombine = asksToCombine || options.combine;
  return (
    <div class="study-scoring screen-only">
      {choice("Scoring", "method", METHODS)}
      {choice("Movement", "movement", ["mitchell", "howell"])}
      {canCombine && choice("Its events are", "combine", ["sections", "sessions"])}
    </div>
  );
}
