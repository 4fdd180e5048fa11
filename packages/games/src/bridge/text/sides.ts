import { type MatchView, type Seat, type Side, sideOf } from "@parlor/core/bridge";
import { otherSide } from "@parlor/core/bridge/internal";
import { capitalise } from "../../text/passage.ts";
import { SIDE_NAMES } from "./notation.ts";

type Viewer = Pick<MatchView, "you">;

/** The side that "we" and "you" stand for. A spectator's figures are North-South's. */
export const ourSide = ({ you }: Viewer): Side => (you ? sideOf(you) : "NS");

/** Ours, then theirs. */
export const sidesOf = (view: Viewer): readonly [Side, Side] => [
  ourSide(view),
  otherSide(ourSide(view)),
];

/** Turns a figure of North-South's into one of ours. */
export const forUs = (view: Viewer, figure: number): number =>
  ourSide(view) === "NS" ? figure : 0 - figure;

/** `we` or `they`, or for a spectator `North-South` or `East-West`. */
export function nameSide(view: Viewer, side: Side): string {
  if (!view.you) return SIDE_NAMES[side];
  return side === ourSide(view) ? "we" : "they";
}

/** The same, to begin a sentence or head a column. */
export const headSide = (view: Viewer, side: Side): string => capitalise(nameSide(view, side));

/** `You win` or `You lose`, by the sign of our gain. A spectator is told who wins. */
export function describeWin(view: Viewer, gain: number, mood: "" | "would " = ""): string {
  if (view.you) return `You ${mood}${gain > 0 ? "win" : "lose"}`;
  return `${SIDE_NAMES[gain > 0 ? "NS" : "EW"]} ${mood}win`;
}

/** The seat that is drawn nearest the viewer. A spectator looks on from South's side. */
export const nearSeat = ({ you }: Viewer): Seat => you ?? "S";
