import type { Card, Seat, Suit } from "@parlor/core/bridge";
import { isAbove, isHonour } from "../../carding/cards.ts";
import { entriesTo, isMaster, longerIn, opposite, type Place, type Position } from "../position.ts";
import {
  countLost,
  countWon,
  type Round,
  roundsIn,
  type Split,
  splitFor,
  topTricksIn,
} from "../rounds.ts";
import type { Finesse } from "./finesses.ts";

/** What must happen before a suit's cards are good. */
export interface SetUp {
  /** The tricks that are lost first, at most. */
  readonly losses: number;
  /** The honours that take them, where that is all there is to it. */
  readonly drivenOut: readonly Card[];
  readonly split: Split | null;
}

/** Where more tricks can come from. Its `gain` is in tricks, or in losers saved. */
export type Source = { readonly suit: Suit; readonly gain: number } & (
  | ({
      readonly kind: "length";
      /** A better break would give more. */
      readonly mayBeMore: boolean;
      /** The honour to be driven out can be finessed for, against these defenders. */
      readonly finesseAgainst: readonly Seat[];
    } & SetUp)
  | {
      readonly kind: "finesse";
      readonly finesse: Finesse;
      readonly isTwoWay: boolean;
      readonly split: Split | null;
      /** The hand that must lead is not on lead, and has no sure entry. */
      readonly lacksEntry: boolean;
    }
  | { readonly kind: "ruff"; readonly place: Place; readonly losses: number }
  | ({
      readonly kind: "discard";
      readonly place: Place;
      readonly loser: Suit;
      /** The cards of it that must go. */
      readonly thrown: number;
      /** The rounds that the long trumps must ruff to set the suit up. */
      readonly ruffs: number;
    } & SetUp)
  | {
      readonly kind: "thisTrick";
      readonly card: Card;
      readonly against: Seat;
      readonly missing: readonly Card[];
    }
);

export const lossesOf = (source: Source): number =>
  "losses" in source
    ? source.losses
    : Number(source.kind === "finesse" && source.finesse.kind === "double");

/** Roughly, and only to put the better source first. */
export function chanceOf(source: Source): number {
  const split = ("split" in source && source.split?.chance) || 1;
  if (source.kind === "ruff") return 0.85;
  if (source.kind === "thisTrick") return 0.5;
  if (source.kind === "discard") return split * 0.75 ** (source.ruffs + source.losses);
  if (source.kind === "length") return split;
  const { finesse, lacksEntry } = source;
  const onside = finesse.kind === "double" ? 0.75 : 0.5;
  return (finesse.isMarked ? 1 : onside) * split * (lacksEntry ? 0.3 : 1);
}

/** A suit played until its last winner, against a defender with `theirLength` of it. */
export function setUp(
  position: Position,
  suit: Suit,
  theirLength: number,
): SetUp & { readonly gain: number; readonly rounds: readonly Round[] } {
  const all = roundsIn(position, suit, theirLength);
  const rounds = all.slice(0, all.findLastIndex(({ lostTo }) => !lostTo) + 1);
  const losses = countLost(rounds);
  const highest = position.theirs[suit].slice(0, losses);
  const isByHonours = rounds.every(
    ({ card, lostTo }) => !lostTo || (highest.includes(lostTo) && isHonour(card)),
  );
  return {
    rounds,
    gain: countWon(rounds) - topTricksIn(position, suit),
    losses,
    drivenOut: isByHonours ? highest : [],
    split: splitFor(position, suit, theirLength),
  };
}

/** The long hand's sure entries in other suits, if it will need one to cash a suit that is set up. */
export function entriesNeeded(position: Position, suit: Suit, losses: number): Card[] | null {
  const place = longerIn(position, suit);
  const [long, short] = [position.ours[place][suit], position.ours[opposite(place)][suit]];
  const [top, link] = [long[0], short.at(-1)];
  const isLinked = top && link && losses === 0 && isMaster(position, top) && isAbove(top, link);
  if (long.length === short.length || isLinked) return null;
  return entriesTo(position, place).filter((card) => !long.includes(card));
}
