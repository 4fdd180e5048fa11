import type { Meaning } from "@parlor/bots/bridge";
import type { CallFit, Strictness } from "@parlor/bots/bridge/internal";
import {
  type BySuit,
  leftOf,
  partnerOf,
  rightOf,
  type Seat,
  SUITS,
  seatAfter,
} from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import { SEAT_NAMES, SUIT_SYMBOLS } from "@parlor/parsers/bridge/internal";
import { meaningsOf, nameMeaning } from "../robots/meanings.ts";
import { showCall } from "../text/notation.ts";
import type { Question } from "./questions/question.ts";
import type { Simulation } from "./simulation.ts";
import type { Series } from "./tally.ts";

/** The least, the most and the mean of something, over the layouts. */
export interface Spread {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
}

/** What was assumed of a hidden hand, and what it held in the layouts. */
export interface HiddenHand {
  readonly seat: Seat;
  /** In words, call by call. */
  readonly assumed: readonly string[];
  /** Each call that could not be taken at its word, in a sentence. */
  readonly eased: readonly string[];
  readonly hcp: Spread;
  readonly lengths: BySuit<Spread>;
}

const BY_JUDGEMENT =
  "is not what the card would choose on such hands, so it is held only to its promise";
const EASINGS: Readonly<Record<Strictness, string>> = {
  chosen: "",
  suited: BY_JUDGEMENT,
  promised: BY_JUDGEMENT,
  onePoint: "fits no layout as it stands, so it is allowed to be a point out",
  threePoints: "fits no layout as it stands, so it is allowed to be three points out",
  shape: "fits no layout as it stands, so it is believed in all but its points",
  ignored: "fits no layout, so it is left out of account",
};

const spreadOf = ({ count, min, max, mean }: Series): Spread =>
  count === 0 ? { min: 0, max: 0, mean } : { min, max, mean };

type HeardCall = CallFit & { readonly meaning: Meaning };

/** The passes are told together, after the bids. */
function describeCalls(calls: readonly HeardCall[]): string[] {
  const believed = calls.filter(({ strictness }) => strictness !== "ignored");
  const passes = believed.filter(({ meaning }) => meaning.call === "P");
  const bids = believed
    .filter((one) => !passes.includes(one))
    .map(({ meaning }) => `${showCall(meaning.call)}: ${nameMeaning(meaning)}`);
  const isQuiet = passes.some(({ strictness }) => strictness === "chosen");
  const shown = new Set(passes.map(({ meaning }) => meaning.promises).filter(Boolean));
  if (isQuiet) shown.add(`nothing ${bids.length > 0 ? "more " : ""}that the card would bid on`);
  const all = shown.size > 0 ? [...bids, `Pass: ${[...shown].join("; ")}`] : bids;
  return all.length > 0 ? all : ["Nothing is assumed"];
}

/** Clockwise from the hand that is known. */
export function hiddenHandsOf({ question, plan, tally }: Simulation): HiddenHand[] {
  const meanings = meaningsOf(question);
  return [leftOf, partnerOf, rightOf].map((seatFrom) => {
    const seat = seatFrom(question.seat);
    const calls = (plan?.fits ?? []).flatMap((fit) => {
      const meaning = meanings[fit.place];
      const isOwn = seatAfter(question.auction.dealer, fit.place) === seat;
      return meaning && isOwn ? { ...fit, meaning } : [];
    });
    const eased = calls
      .filter(({ isEased }) => isEased)
      .map(({ meaning: { call }, strictness }) => {
        const name = call === "P" ? "pass" : showCall(call);
        return `${SEAT_NAMES[seat]}'s ${name} ${EASINGS[strictness]}.`;
      });
    return {
      seat,
      assumed: describeCalls(calls),
      eased: [...new Set(eased)],
      hcp: spreadOf(tally.hands[seat].hcp),
      lengths: bySuit((suit) => spreadOf(tally.hands[seat][suit])),
    };
  });
}

/** `South (declarer)`. */
export function nameHiddenHand(seat: Seat, { seat: own, choices: [first] }: Question): string {
  if (seat === partnerOf(own)) return `${SEAT_NAMES[seat]} (partner)`;
  if (!first?.lead) return SEAT_NAMES[seat];
  return `${SEAT_NAMES[seat]} (${seat === leftOf(own) ? "dummy" : "declarer"})`;
}

/** Its points and then each suit: a name, a range and a mean. */
export const heldBy = ({ hcp, lengths }: HiddenHand): [string, string, string][] =>
  [
    { name: "HCP", ...hcp },
    ...SUITS.map((suit) => ({ name: SUIT_SYMBOLS[suit], ...lengths[suit] })),
  ].map(({ name, min, max, mean }) => [
    name,
    min === max ? `${min}` : `${min}-${max}`,
    mean.toFixed(1),
  ]);
