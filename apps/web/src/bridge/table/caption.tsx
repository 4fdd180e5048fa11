import { dummyOf, isBid, type MatchMove } from "@parlor/core/bridge";
import { bridgeBox } from "@parlor/games/bridge";
import {
  describePendingClaim,
  describeWait,
  SEAT_NAMES,
  showCall,
  showCard,
  showDeclared,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { SuitText } from "../parts/suit.tsx";
import { type ShownBoard, wonTrickOf } from "./shown-board.ts";

function showMove(move: MatchMove): string {
  if (move.kind === "card") return `play ${showCard(move.card)}`;
  if (move.kind !== "call") return move.kind;
  const { call } = move;
  return isBid(call) ? `bid ${showCall(call)}` : { P: "pass", X: "double", XX: "redouble" }[call];
}

export function HintText({ hint }: { hint: NonNullable<ShownBoard["hint"]> }): VNode {
  if (hint === "thinking") return <>Thinking of a hint…</>;
  return (
    <>
      <b>
        <SuitText text={`Hint: ${showMove(hint.move)}.`} />
      </b>{" "}
      <SuitText text={hint.why} />
    </>
  );
}

/** The first trick, for a person whose robot partner has won the auction. */
function isTakingOver({ view: { conditions }, board: { play } }: ShownBoard): boolean {
  if (!play || play.tricks.length > 0 || conditions.hasSeparateScreens) return false;
  const { people } = conditions;
  return people.includes(dummyOf(play.contract)) && !people.includes(play.contract.declarer);
}

/** What the table is waiting for, or what has just been settled. */
export function captionOf(shown: ShownBoard): string {
  const { view, board, events, stage, question } = shown;
  const claim = events.find((event) => event.kind === "claimJudged");
  if (claim) return bridgeBox.wording.narrate(claim, view)[0]?.text ?? "";
  const won = wonTrickOf(shown);
  if (won) return `${SEAT_NAMES[won.winner]} wins the trick.`;
  if (stage === "held") return board.play ? `${showDeclared(board.play.contract)}.` : "Passed out.";
  if (question && isTakingOver(shown)) return `You play both hands. ${question}`;
  const objection = events.find((event) => event.kind === "contested");
  const news = objection
    ? bridgeBox.wording.narrate(objection, view)[0]?.text
    : describePendingClaim(view);
  const state = question ?? describeWait(view, shown.others);
  return [news, board.claim && question ? null : state].filter(Boolean).join(" ");
}
