import type { Contract, TrickTable } from "@parlor/core/bridge";
import {
  backOnRecord,
  type Cursor,
  contractFor,
  describeGain,
  describePar,
  describeResult,
  HAND_SIZE,
  inContract,
  LEVELS,
  SEAT_NAMES,
  showContract,
  VULNERABILITY_NAMES,
} from "@parlor/games/bridge/frontend";
import type { Declaration } from "@parlor/solver";
import type { VNode } from "preact";
import { DOUBLINGS, Dropdown } from "../../dropdown.tsx";
import { SuitText } from "../../parts/suit.tsx";
import type { Solution } from "../solving/use-solving.ts";
import { ContractTable } from "./contract-table.tsx";
import type { BoardProps } from "./props.ts";

interface TablePanelProps extends BoardProps {
  readonly solution: Solution | null;
  readonly isSolvable: boolean;
  onMove(to: Cursor): void;
  /** Moves, and brings the cards into view. */
  onShow(to: Cursor): void;
}

/** The conditions, the result, the double-dummy table and par. */
export function TablePanel(props: TablePanelProps): VNode {
  const { study, cursor, position, solution, isSolvable, onMove, onShow } = props;
  const { score } = study.facts;
  const par = solution?.par;
  const isWhole = study.size === HAND_SIZE;
  const chosen = cursor.trial?.contract;

  function choose(table: TrickTable, cell: Declaration): void {
    const recorded = study.opening?.contract;
    const isRecorded = recorded?.strain === cell.strain && recorded.declarer === cell.declarer;
    onShow(isRecorded ? backOnRecord(study, cursor) : inContract(study, contractFor(table, cell)));
  }

  const lines = [
    isWhole && `${SEAT_NAMES[study.dealer]} deals. ${VULNERABILITY_NAMES[study.vulnerable]}.`,
    isWhole && describeResult(study.facts),
    par && describePar(par),
    par && score !== null && describeGain(score - par.score),
    !isWhole && "An ending has no par. In the table, the player on declarer's left leads.",
    !isSolvable && "Not all the hands are known, so nothing can be solved.",
  ];

  return (
    <section class="panel stack">
      <h3>Double dummy</h3>
      {isSolvable && (
        <ContractTable
          table={solution?.table ?? null}
          contract={position.opening?.contract ?? null}
          onChoose={choose}
        />
      )}
      {chosen && isWhole && (
        <Level
          contract={chosen}
          onChange={(contract) => onMove({ ...cursor, trial: { contract, cards: position.line } })}
        />
      )}
      <div class="study-facts">
        {lines.map(
          (text, place) =>
            text && (
              <p key={place}>
                <SuitText text={text} />
              </p>
            ),
        )}
      </div>
    </section>
  );
}

function Level({
  contract,
  onChange,
}: {
  contract: Contract;
  onChange(to: Contract): void;
}): VNode {
  const others = LEVELS.flatMap((level) =>
    DOUBLINGS.map((doubling) => ({ ...contract, level, doubling })),
  );
  return (
    <Dropdown
      label="Your contract"
      value={showContract(contract)}
      among={others.map(showContract)}
      onChoose={(name) =>
        onChange(others.find((other) => showContract(other) === name) ?? contract)
      }
    />
  );
}
