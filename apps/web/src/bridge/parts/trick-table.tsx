import "./trick-table.css";
import { STRAINS, type TrickTable } from "@parlor/core/bridge";
import { BOOK, SEAT_NAMES, showStrain } from "@parlor/games/bridge/frontend";
import type { Declaration } from "@parlor/solver";
import type { VNode } from "preact";
import { walkButtons } from "./arrows.ts";
import { SuitText } from "./suit.tsx";

const ROWS = ["N", "S", "E", "W"] as const;

interface TrickGridProps {
  readonly caption?: string;
  /** Gives a `td`. */
  cellOf(cell: Declaration): VNode;
}

/** A row to each declarer, and a column to each strain. */
export const TrickGrid = ({ caption, cellOf }: TrickGridProps): VNode => (
  <table class="double-dummy" aria-label="Tricks with best play" onKeyDown={walkButtons}>
    {caption && <caption class="soft">{caption}</caption>}
    <thead>
      <tr>
        <th scope="col">
          <span class="unseen">Declarer</span>
        </th>
        {STRAINS.map((strain) => (
          <th key={strain} scope="col">
            <span class="unseen">In </span>
            <SuitText text={showStrain(strain)} />
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {ROWS.map((declarer) => (
        <tr key={declarer}>
          <th scope="row">{SEAT_NAMES[declarer]}</th>
          {STRAINS.map((strain) => cellOf({ declarer, strain }))}
        </tr>
      ))}
    </tbody>
  </table>
);

interface DoubleDummyProps {
  readonly table: TrickTable;
  /** Its cell is picked out. */
  readonly contract?: Declaration | null;
}

/** The tricks that each declarer takes. Those that make a contract are bold. */
export function DoubleDummyTable({ table, contract }: DoubleDummyProps): VNode {
  function cell({ declarer, strain }: Declaration): VNode {
    const tricks = table[declarer][strain];
    const isPlayed = contract?.declarer === declarer && contract.strain === strain;
    return (
      <td key={strain} class={`${tricks > BOOK ? "makes" : ""} ${isPlayed ? "played" : ""}`}>
        {tricks}
      </td>
    );
  }
  return <TrickGrid cellOf={cell} />;
}
