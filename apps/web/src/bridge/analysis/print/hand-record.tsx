import "./hand-record.css";
import { bySeat, dealerOf, vulnerabilityOf, withFourthHand } from "@parlor/core/bridge";
import {
  boardNumberOf,
  nameRecord,
  SEAT_NAMES,
  showBriefScore,
  showParContractsBriefly,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { DealDiagram } from "../../parts/diagram.tsx";
import { SuitText } from "../../parts/suit.tsx";
import { DoubleDummyTable } from "../../parts/trick-table.tsx";
import type { Listed } from "../files/read-boards.ts";
import type { Solution } from "../solving/use-solving.ts";

const WHO_IS_VULNERABLE = { None: "None", NS: "NS", EW: "EW", All: "Both" } as const;

interface HandRecordProps {
  readonly board: Listed;
  readonly solution: Solution | null;
}

/** Drawn afresh only when its table arrives, since a sheet has many. */
export function HandRecord({ board, solution }: HandRecordProps): VNode {
  return useMemo(() => <Drawn board={board} solution={solution} />, [board, solution]);
}

function Drawn({ board: { record, place, solvable }, solution }: HandRecordProps): VNode {
  const number = boardNumberOf(record);
  const dealer = record.dealer ?? record.auction?.dealer ?? dealerOf(number);
  const vulnerable = record.vulnerable ?? vulnerabilityOf(number);
  const par = solution?.par;
  return (
    <article class="hand-record">
      <header>
        <h3>{nameRecord(record, place)}</h3>
        <p>
          {SEAT_NAMES[dealer]} deals · {WHO_IS_VULNERABLE[vulnerable]} vul
        </p>
      </header>
      <DealDiagram deal={record.deal ? withFourthHand(record.deal) : bySeat(() => null)} />
      <footer>
        {solution && <DoubleDummyTable table={solution.table} />}
        {par && (
          <p>
            Par <b>{showBriefScore(par.score)}</b>
            <br />
            <SuitText text={showParContractsBriefly(par)} />
          </p>
        )}
        {!solution && <p>{solvable ? "Not solved yet" : "Not all the hands are known"}</p>}
      </footer>
    </article>
  );
}
