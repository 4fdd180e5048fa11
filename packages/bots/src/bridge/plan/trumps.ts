import { type Card, type Seat, type Suit, suitOf } from "@parlor/core/bridge";
import { suitWeLead, type Turn } from "./outcomes.ts";
import {
  entriesTo,
  isMaster,
  mostHeld,
  opposite,
  PLACES,
  type Place,
  trumpsIn,
} from "./position.ts";
import { topTricksIn, usualLength } from "./rounds.ts";
import type { Source } from "./sources/source.ts";

/** What the recommended card does about their trumps, and why. */
export type TrumpPlay =
  | { readonly kind: "draw" | "soon" | "later" | "discardFirst" }
  /** We have too few to draw theirs. */
  | { readonly kind: "outnumbered" }
  /** Their only trump beats all of ours. */
  | { readonly kind: "master"; readonly card: Card }
  /** Drawing them all would leave this hand too few for its ruffs. */
  | { readonly kind: "ruffFirst" | "drawSome"; readonly place: Place }
  /** The card leads to the hand from which trumps are best led. */
  | { readonly kind: "cross"; readonly place: Place };

export interface TheirTrumps {
  readonly held: number;
  /** The defender who is known to have them all. */
  readonly holder: Seat | null;
  readonly play: TrumpPlay;
}

function playOf(turn: Turn, trumps: Suit, sources: readonly Source[], missing: number): TrumpPlay {
  const { position, led, card, place, knowledge } = turn;
  const [top, second] = position.theirs[trumps];
  const mustLoseLead = topTricksIn(position, trumps) === 0;
  const suit = suitWeLead(turn);
  const isDrawing = suit === trumps;
  if (top && !second && mustLoseLead && led !== trumps) return { kind: "master", card: top };
  const rounds =
    usualLength(position, trumps) - Number(led === trumps && knowledge.trick.cards.length < 3);
  const ruffs = sources.filter((source) => source.kind === "ruff");
  const wanted = ruffs.reduce((sum, { gain }) => sum + gain, 0);
  const short = ruffs[0]?.place;
  if (short && trumpsIn(position, short).length - rounds < wanted)
    return { kind: isDrawing ? "drawSome" : "ruffFirst", place: short };
  if (isDrawing) return { kind: "draw" };
  if (!suit) return { kind: missing <= 0 && led !== trumps ? "soon" : "later" };
  if (mustLoseLead && sources.some((source) => source.kind === "discard" && source.suit === suit))
    return { kind: "discardFirst" };
  const isFinessing = sources.some(
    (source) =>
      source.kind === "finesse" &&
      source.suit === trumps &&
      source.finesse.place === place &&
      !source.isTwoWay,
  );
  const crosses =
    !led &&
    !isMaster(position, card) &&
    entriesTo(position, opposite(place)).some((entry) => suitOf(entry) === suit);
  return isFinessing && crosses ? { kind: "cross", place: opposite(place) } : { kind: "later" };
}

/** `null` once they have none. */
export function theirTrumps(
  turn: Turn,
  sources: readonly Source[],
  canDraw: boolean,
  missing: number,
): TheirTrumps | null {
  const { position } = turn;
  const { trumps } = position;
  if (!trumps || position.theirs[trumps].length === 0) return null;
  const holder = PLACES.find((place) => mostHeld(position, opposite(place), trumps) === 0);
  return {
    held: position.theirs[trumps].length,
    holder: holder ? position.before[holder].seat : null,
    play: canDraw ? playOf(turn, trumps, sources, missing) : { kind: "outnumbered" },
  };
}
