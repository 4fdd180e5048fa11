import { matchTotals, sideOf, tricksNeeded } from "@parlor/core/bridge";
import {
  nameBoard,
  otherSide,
  ourSide,
  showContract,
  showPercentage,
  tricksWon,
  VULNERABILITY_NAMES,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { SuitText } from "../parts/suit.tsx";
import type { ShownBoard } from "./shown-board.ts";
import { useIsPhone } from "./use-screen.ts";

const SHORT_VULNERABILITY = { None: "None vul", NS: "N-S vul", EW: "E-W vul", All: "Both vul" };

/** What a player must never have to look for. */
export function Status({ shown: { view, board } }: { shown: ShownBoard }): VNode {
  const { play, vulnerable, auction } = board;
  const [we, they] = [ourSide(view), otherSide(ourSide(view))];
  const totals = matchTotals(view);
  const needed = play ? tricksNeeded(play.contract) : 0;
  const target = play && sideOf(play.contract.declarer) === we ? needed : 14 - needed;
  // A phone's one line must leave room for a rubber's totals.
  const goal = useIsPhone() ? `Need ${target}` : `Tricks (need ${target})`;
  return (
    <dl class="board-status">
      <div>
        <dt>{nameBoard(view)}</dt>
        <dd class="board-conditions">
          <span>{auction.dealer} deals</span>{" "}
          <span class={vulnerable === "None" ? "" : "red"} title={VULNERABILITY_NAMES[vulnerable]}>
            {SHORT_VULNERABILITY[vulnerable]}
          </span>
        </dd>
      </div>
      <div>
        <dt>Contract</dt>
        <dd>
          {play ? (
            <SuitText text={`${showContract(play.contract)} ${play.contract.declarer}`} />
          ) : (
            "–"
          )}
        </dd>
      </div>
      <div>
        <dt>{play ? goal : "Tricks"}</dt>
        <dd>
          <Tally
            isWatching={!view.you}
            we={play ? tricksWon(play, we) : 0}
            they={play ? tricksWon(play, they) : 0}
          />
        </dd>
      </div>
      {view.conditions.scoring === "matchpoints" ? (
        <div>
          <dt>{view.you ? "Session" : "N-S session"}</dt>
          <dd>{view.sheet.length > 0 ? showPercentage(totals[we]) : "–"}</dd>
        </div>
      ) : (
        <div>
          <dt>{view.pad ? "Points" : "IMPs"}</dt>
          <dd>
            <Tally isWatching={!view.you} we={totals[we]} they={totals[they]} />
          </dd>
        </div>
      )}
    </dl>
  );
}

const Tally = ({
  we,
  they,
  isWatching,
}: {
  we: number;
  they: number;
  isWatching: boolean;
}): VNode => (
  <>
    <small>{isWatching ? "N-S" : "We"} </small>
    {we}
    <span class="tally-dash" aria-hidden="true">
      –
    </span>
    <small> {isWatching ? "E-W" : "They"} </small>
    {they}
  </>
);
