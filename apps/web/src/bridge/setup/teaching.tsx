import { type Contract, type Practice, SEATS, type Seat, STRAINS } from "@parlor/core/bridge";
import { LEVELS, SEAT_NAMES, STRAIN_NAMES } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { Choice } from "../../ui/controls/radio-group.tsx";
import { Dropdown } from "../dropdown.tsx";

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
const DOUBLINGS = { "": "No", X: "Doubled", XX: "Redoubled" };

interface ContractProps {
  readonly contract: Contract;
  onChange(contract: Contract): void;
}

const ContractFields = ({ contract, onChange }: ContractProps): VNode => (
  <div class="contract-fields">
    <Dropdown
      label="Level"
      among={LEVELS}
      value={contract.level}
      show={String}
      onChoose={(level) => onChange({ ...contract, level })}
    />
    <Dropdown
      label="Strain"
      among={STRAINS}
      value={contract.strain}
      show={(strain) => STRAIN_NAMES[strain]}
      onChoose={(strain) => onChange({ ...contract, strain })}
    />
    <Dropdown<Contract["doubling"]>
      label="Doubled"
      among={["", "X", "XX"]}
      value={contract.doubling}
      show={(doubling) => DOUBLINGS[doubling]}
      onChoose={(doubling) => onChange({ ...contract, doubling })}
    />
    <Dropdown
      label="Declarer"
      among={SEATS}
      value={contract.declarer}
      show={(seat) => SEAT_NAMES[seat]}
      onChoose={(declarer) => onChange({ ...contract, declarer })}
    />
  </div>
);

interface TeachingProps {
  readonly seat: Seat;
  readonly lesson: Lesson;
  onChange(lesson: Lesson): void;
}

export function Teaching({ seat, lesson, onChange }: TeachingProps): VNode {
  const { others, isOpen, practice, contract } = lesson;
  function toggle(other: Seat): void {
    const kept = others.filter((one) => one !== other);
    onChange({ ...lesson, others: others.includes(other) ? kept : [...kept, other] });
  }
  return (
    <>
      <Choice<Practice["kind"]>
        legend="Each board"
        values={["whole", "bidding", "contract"]}
        value={practice}
        nameOf={(kind) => PRACTICES[kind]}
        onChoose={(kind) => onChange({ ...lesson, practice: kind })}
      />
      {practice === "contract" && (
        <ContractFields
          contract={contract}
          onChange={(set) => onChange({ ...lesson, contract: set })}
        />
      )}
      <fieldset>
        <legend>Also take these seats</legend>
        <div class="other-seats">
          {SEATS.filter((other) => other !== seat).map((other) => (
            <label key={other} class="check">
              <input
                type="checkbox"
                checked={others.includes(other)}
                onChange={() => toggle(other)}
              />
              {SEAT_NAMES[other]}
            </label>
          ))}
        </div>
      </fieldset>
      <label class="check">
        <input
          type="checkbox"
          checked={isOpen}
          onChange={() => onChange({ ...lesson, isOpen: !isOpen })}
        />
        Show all four hands
      </label>
    </>
  );
}
