import {
  type Contract,
  LEVELS,
  type Practice,
  SEATS,
  type Seat,
  STRAINS,
} from "@parlor/core/bridge";
import { SEAT_NAMES, STRAIN_NAMES } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { Choice } from "../choice.tsx";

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
const DOUBLINGS = { "": "no", X: "doubled", XX: "redoubled" };

interface MenuProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value;
  nameOf(value: Value): string;
  onChoose(value: Value): void;
}

function Menu<Value>({ label, values, value, nameOf, onChoose }: MenuProps<Value>): VNode {
  return (
    <label class="bridge-field">
      {label}
      <select
        class="field"
        onChange={(event) => onChoose(values[event.currentTarget.selectedIndex] ?? value)}
      >
        {values.map((one) => (
          <option key={nameOf(one)} selected={one === value}>
            {nameOf(one)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ContractProps {
  readonly contract: Contract;
  onChange(contract: Contract): void;
}

const ContractFields = ({ contract, onChange }: ContractProps): VNode => (
  <div class="contract-fields">
    <Menu
      label="Level"
      values={LEVELS}
      value={contract.level}
      nameOf={String}
      onChoose={(level) => onChange({ ...contract, level })}
    />
    <Menu
      label="Strain"
      values={STRAINS}
      value={contract.strain}
      nameOf={(strain) => STRAIN_NAMES[strain]}
      onChoose={(strain) => onChange({ ...contract, strain })}
    />
    <Menu<Contract["doubling"]>
      label="Doubled"
      values={["", "X", "XX"]}
      value={contract.doubling}
      nameOf={(doubling) => DOUBLINGS[doubling]}
      onChoose={(doubling) => onChange({ ...contract, doubling })}
    />
    <Menu
      label="Declarer"
      values={SEATS}
      value={contract.declarer}
      nameOf={(seat) => SEAT_NAMES[seat]}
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
      <fieldset class="bridge-choice">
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
