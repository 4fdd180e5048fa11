import type { TrickTable } from "@parlor/core/bridge";
import { BOOK, SEAT_NAMES, STRAIN_NAMES } from "@parlor/games/bridge/frontend";
import { counted } from "@parlor/games/frontend";
import type { Declaration } from "@parlor/solver";
import type { VNode } from "preact";
import { keepFocus } from "../../../ui/input.ts";
import { TrickGrid } from "../../parts/trick-table.tsx";

interface ContractTableProps {
  /** `null` while it is being solved. */
  readonly table: TrickTable | null;
  readonly contract: Declaration | null;
  onChoose(table: TrickTable, cell: Declaration): void;
}

/** The double-dummy table, in which each cell is a contract to play. */
export function ContractTable({ table, contract, onChoose }: ContractTableProps): VNode {
  const tabStop = contract ?? { declarer: "N", strain: "C" };

  function cell({ declarer, strain }: Declaration): VNode {
    if (!table) return <td key={strain}>…</td>;
    const tricks = table[declarer][strain];
    const isTabStop = tabStop.declarer === declarer && tabStop.strain === strain;
    return (
      <td key={strain} class={tricks > BOOK ? "makes" : ""}>
        <button
          type="button"
          aria-label={`${SEAT_NAMES[declarer]} in ${STRAIN_NAMES[strain]}: ${counted(tricks, "trick")}`}
          aria-pressed={isTabStop && contract !== null}
          tabIndex={isTabStop ? 0 : -1}
          onMouseDown={keepFocus}
          onClick={() => onChoose(table, { declarer, strain })}
        >
          {tricks}
        </button>
      </td>
    );
  }

  return (
    <div class="study-contracts">
      <TrickGrid caption="Tricks taken. Choose a cell to play it." cellOf={cell} />
    </div>
  );
}
