import "./card-table.css";
import { describeLegs } from "@parlor/games/bridge";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ExplainedAuction } from "../meaning.tsx";
import { ScoreSheet } from "../review/score-sheet.tsx";
import { Asides } from "./asides.tsx";
import { Felt } from "./felt.tsx";
import { isAuctionShown, type TableProps } from "./moment.ts";
import { Status } from "./status.tsx";

/** A board in progress. What a wide screen has at the side, a narrow one has behind buttons. */
export function CardTable(props: TableProps): VNode {
  const { moment } = props;
  const { view, board } = moment;
  const legs = describeLegs(view);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <main class="card-table">
      <div class="table-head">
        <Status moment={moment} />
        {legs && <p class="table-legs">{legs}</p>}
      </div>
      <Felt {...props} />
      <div class="table-side">
        {isAuctionShown(moment) ? (
          <section class="stack">
            <h2>Scores</h2>
            <ScoreSheet view={view} isBrief />
          </section>
        ) : (
          <section class="stack">
            <h2>Auction</h2>
            <ExplainedAuction bidding={board} bottom={view.conditions.people[0]} />
          </section>
        )}
      </div>
      <Asides {...props} />
    </main>
  );
}
