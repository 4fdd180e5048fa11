import type { BySeat, Call } from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import type { Holding } from "../bidding/hand/holding.ts";
import { highCardsIn, lengthIn, rangeIn } from "../bidding/hand/picture.ts";
import { holds, holdsButForPoints, missOf } from "../bidding/notation/constraint.ts";
import type { RuleTurn } from "../bidding/turn.ts";
import type { ExactLimits } from "./exact-dealer.ts";
import type { Layout } from "./layouts.ts";

/**
 * How closely a hand is held to a call, from the strictest down:
 * - `chosen`: it keeps the promise, and the card's rules would choose the call with it.
 * - `suited`: it keeps the promise and suits a rule for the call, though another might come first.
 * - `promised`: it keeps the promise.
 * - `onePoint`, `threePoints`, `shape`: the same, but its points may be so far out, or anything.
 * - `ignored`: the call says nothing of it.
 */
export type Strictness =
  "chosen" | "suited" | "promised" | "onePoint" | "threePoints" | "shape" | "ignored";

/** A call by a hidden hand. */
export interface HeardCall {
  /** In the auction, from 0. */
  readonly place: number;
  readonly call: Call;
  readonly turn: RuleTurn;
  readonly strictness: Strictness;
}

/** Something that a layout must satisfy. */
export interface Requirement {
  readonly kind: "condition" | "promise" | "need" | "choice";
  /** `null` for the user's own condition. */
  readonly source: HeardCall | null;
  /** What follows from it for each hand, which lets the dealer skip most layouts that fail. */
  readonly limits: Partial<BySeat<ExactLimits>>;
  isMet(layout: Layout): boolean;
}

const SLACK: Partial<Record<Strictness, number>> = { onePoint: 1, threePoints: 3, shape: 40 };
/** Points counted with distribution may stand for so many fewer high cards than a picture supposes. */
const MOST_DISTRIBUTION = 6;
const NO_CARDS = bySuit(() => 0);

/** A call that the rules never choose can only be held to what it shows. */
export function strictestFor(turn: RuleTurn, call: Call): Strictness {
  if (call === "P") return turn.isForced ? "promised" : "chosen";
  const { rivals, isGuess } = turn.readingOf(call);
  if (isGuess || rivals.length === 0) return "promised";
  return rivals.every(({ form }) => form.rule.only) ? "suited" : "chosen";
}

function limitsOf({ turn, call }: HeardCall, slack: number): ExactLimits {
  const { picture } = turn.readingOf(call);
  const [hcp, highCards] = [rangeIn(picture, "hcp"), highCardsIn(picture)];
  return {
    lengths: bySuit((suit) => lengthIn(picture, suit)),
    hcp: {
      min: Math.ceil(Math.max(hcp.min, highCards.min - MOST_DISTRIBUTION) - slack),
      max: Math.floor(Math.min(hcp.max, highCards.max + 1) + slack),
    },
    cards: NO_CARDS,
  };
}

function requirementsOf(source: HeardCall): Requirement[] {
  const { turn, call, strictness } = source;
  if (strictness === "ignored") return [];
  const { facts } = turn;
  const { seat } = facts;
  const { rivals } = turn.readingOf(call);
  const rules = turn.matchesFor(call);
  const slack = SLACK[strictness] ?? 0;
  const requirement = (
    kind: Requirement["kind"],
    test: (hand: Holding) => boolean,
  ): Requirement => ({
    kind,
    source,
    limits: kind === "promise" ? { [seat]: limitsOf(source, slack) } : {},
    isMet: (layout) => test(layout[seat]),
  });

  const promise = requirement("promise", (hand) =>
    rivals.some(
      ({ form: { shows } }) =>
        missOf(shows, hand, facts, slack) <= slack &&
        (slack === 0 || holdsButForPoints(shows, hand, facts)),
    ),
  );
  const need = requirement("need", (hand) =>
    rules.some(({ form }) => holds(form.shows, hand, facts) && holds(form.needs, hand, facts)),
  );
  const choice = requirement("choice", (hand) => turn.callFor(hand) === call);
  const hasNeeds = call !== "P" && (strictness === "chosen" || strictness === "suited");
  return [
    ...(rivals.length > 0 ? [promise] : []),
    ...(hasNeeds ? [need] : []),
    ...(strictness === "chosen" ? [choice] : []),
  ];
}

/** Every promise comes before any finer point, so that a clash is put down to the finer point. */
export function requirementsFor(calls: readonly HeardCall[]): Requirement[] {
  const all = calls.flatMap(requirementsOf);
  return ["promise", "need", "choice"].flatMap((kind) => all.filter((one) => one.kind === kind));
}
