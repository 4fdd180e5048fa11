import "./trick-table.css";
import { BOOK, type Contract, STRAINS, type TrickTable } from "@parlor/core/bridge";
import { showStrain } from "@parlor/games/bridge";
import { SEAT_NAMES } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { SuitText } from "./suit.tsx";

const ROWS = ["N", "S", "E", "W"] as const;

interface DoubleDummyProps {
  readonly table: TrickTable;
  /** Its cell is picked out. */
  readonly contract?: Pick<Contract, "declarer" | "strain"> | null;
}

/** The tricks that each declarer takes. Those that make a contract are bold. */
export const DoubleDummyTable = ({ table, contract }: DoubleDummyProps): VNode => (
  <table class="double-dummy" aria-label="Tricks with best play">
    <thead>
      <tr>
        <td />
        {STRAINS.map((strain) => (
          <th key={strain} scope="col">
            <SuitText text={showStrain(strain)} />
            {strain !== "NT" && <span class="unseen">as trumps</span>}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {ROWS.map((seat) => (
        <tr key={seat}>
          <th scope="row">{SEAT_NAMES[seat]}</th>
          {STRAINS.map((strain) => {
            const tricks = table[seat][strain];
            const isPlayed = contract?.declarer === seat && contract.strain === strain;
            return (
              <td
                key={strain}
                class={`${tricks > BOOK ? "makes" : ""} ${isPlayed ? "played" : ""}`}
              >
                {tricks}
              </td>
            );
          })}
        </tr>
      ))}
    </tbody>
  </table>
);
