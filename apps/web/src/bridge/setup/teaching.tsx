import { type Contract, type Practice, SEATS, type Seat, STRAINS } from "@parlor/core/bridge";
import { LEVELS, SEAT_NAMES, STRAIN_NAMES } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { Checkbox } from "../../ui/controls/checkbox.tsx";
import { Choice } from "../../ui/controls/radio-group.tsx";
import { DoublingDropdown, Dropdown, fieldsOf, SeatDropdown } from "../dropdown.tsx";

export interface Lesson {
  /** The seats that people take besides the first. */
  readonly others: readonly Seat[];
  readonly isOpen: boolean;
  readonly practice: Practice["kind"];
  readonly contract: Contract;
}

export const NO_LESSON: Lesson = {
  others: [],
  isOpen: false,
  practice: "whole",
  contract: { level: 3, strain: "NT", doubling: "", declarer: "S" },
};

export const practiceOf = ({ practice: kind, contract }: Lesson): Practice =>
  kind === "contract" ? { kind, contract } : { kind };

const PRACTICES = { whole: "Bid and play", bidding: "Bidding only", contract: "Set contract" };

function ContractFields(props: { value: Contract; onChoose(contract: Contract): void }): VNode {
  const field = fieldsOf(props.value, props.onChoose);
  return (
    <div class="contract-fields">
      <Dropdown label="Level" among={LEVELS} {...field("level")} />
      <Dropdown
        label="Strain"
        among={STRAINS}
        show={(one) => STRAIN_NAMES[one]}
        {...field("strain")}
      />
      <DoublingDropdown {...field("doubling")} />
      <SeatDropdown label="Declarer" {...field("declarer")} />
    </div>
  );
}

interface TeachingProps {
  readonly seat: Seat;
  readonly lesson: Lesson;
  onChange(lesson: Lesson): void;
}

export function Teaching({ seat, lesson, onChange }: TeachingProps): VNode {
  const { others, isOpen, practice } = lesson;
  const field = fieldsOf(lesson, onChange);
  function toggle(other: Seat): void {
    const kept = others.filter((one) => one !== other);
    onChange({ ...lesson, others: others.includes(other) ? kept : [...kept, other] });
  }
  return (
    <>
      <Choice<Practice["kind"]>
        legend="Each board"
        values={["whole", "bidding", "contract"]}
        names={PRACTICES}
        {...field("practice")}
      />
      {practice === "contract" && <ContractFields {...field("contract")} />}
      <fieldset>
        <legend>Also take these seats</legend>
        <div class="other-seats">
          {SEATS.filter((other) => other !== seat).map((other) => (
            <Checkbox
              key={other}
              label={SEAT_NAMES[other]}
              isOn={others.includes(other)}
              onChange={() => toggle(other)}
            />
          ))}
        </div>
      </fieldset>
      <Checkbox label="Show all four hands" isOn={isOpen} onChange={field("isOpen").onChoose} />
    </>
  );
}
