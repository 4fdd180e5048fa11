import { type Call, isBid, levelOf, strainOf } from "@parlor/core/bridge";
import { isGame } from "../auction/facts.ts";
import { isLastToCall } from "../auction/obligations.ts";
import type { Holding } from "../hand/holding.ts";
import { missOf } from "../notation/constraint.ts";
import type { RuleMatch } from "../rule-matches.ts";
import type { RuleTurn } from "../turn.ts";

// Simulation may choose only a call that tells partner the truth. Its lengths, stoppers and aces
// must be as promised, and its points nearly so.

export const T: Record<
  | "place"
  | "describe"
  | "needs"
  | "judge"
  | "chapter"
  | "mdesc"
  | "mother"
  | "mblast"
  | "mx"
  | "mneed"
  | "mstretch"
  | "entry"
  | "n"
  | "z"
  | "dz"
  | "ours"
  | "drop",
  number
> = {
  place: 2,
  describe: 1,
  needs: 3,
  judge: 0.2,
  chapter: 0.5,
  mdesc: 0.3,
  mother: 0.5,
  mblast: 0.5,
  mx: 0.3,
  mneed: 0.05,
  mstretch: 0.1,
  entry: 0,
  n: 128,
  z: 0.5,
  dz: -3.2,
  ours: 1,
  drop: 1,
};

/** A call that is close to the one that the rules choose. */
export interface Alternative {
  readonly call: Call;
  /** `null` for a pass that no rule speaks of. */
  readonly match: RuleMatch | null;
  /** The IMPs that it must gain on a board to be preferred. */
  readonly margin: number;
}

const isForcing = ({ form: { rule } }: RuleMatch): boolean =>
  rule.force === "round" || rule.force === "game" || Boolean(rule.artificial);

const isSlamTry = ({ call, form: { rule } }: RuleMatch): boolean =>
  isBid(call) && levelOf(call) >= 4 && (rule.force === "round" || rule.force === "invite");

/** Whether it only says where to play, so that partner has nothing to decide by it. */
function isPlacing(match: RuleMatch): boolean {
  const { call, form } = match;
  const isFinal = !form.rule.artificial && (form.rule.force ?? "signoff") === "signoff";
  return isFinal && (!isBid(call) || isGame(call));
}

/** Openings, first overcalls and the system's forcing calls are what partner builds on. */
function isSettled({ facts }: RuleTurn, chosen: RuleMatch | undefined): boolean {
  const { lastBid, me, partner } = facts;
  if (!lastBid) return true;
  if (chosen?.source !== "chapter") return false;
  if (isForcing(chosen)) return !isSlamTry(chosen);
  const isEntering = me.actions.length + partner.actions.length === 0;
  return isEntering && lastBid.level <= 2 - T.entry && !isLastToCall(facts);
}

const isSameStrain = (one: Call, other: Call): boolean =>
  isBid(one) && isBid(other) && strainOf(one) === strainOf(other);

/** The more that a call departs from the system, the more it must gain. */
function marginOf(match: RuleMatch | null, chosen: RuleMatch | undefined): number {
  const base = chosen?.source === "chapter" ? T.chapter : T.judge;
  if (!match) return base;
  const isFromBid = chosen !== undefined && isBid(chosen.call);
  if (match.call === "X") return base + T.mx;
  // Imagined partners go by the rules alone, which makes it look better than it is to decide now.
  if (isPlacing(match)) return base + (isFromBid && !isPlacing(chosen) ? T.mblast : 0);
  return base + (isFromBid && !isSameStrain(match.call, chosen.call) ? T.mother : 0) + T.mdesc;
}

function alternativeFor(
  call: Call,
  turn: RuleTurn,
  hand: Holding,
  chosen: RuleMatch | undefined,
): Alternative[] {
  const { rivals } = turn.readingOf(call);
  if (rivals.length === 0)
    return turn.isForced || turn.isAskedToBid
      ? []
      : [{ call, match: null, margin: marginOf(null, chosen) }];
  const close = rivals.flatMap((match) => {
    const { rule, shows, needs } = match.form;
    if (rule.only === "reading" || match.source === "guess" || !turn.permits(match)) return [];
    const limit = isPlacing(match) ? T.place : T.describe;
    const stretch = missOf(shows, hand, turn.facts, limit);
    if (stretch > limit) return [];
    const lack = Math.min(10, missOf(needs, hand, turn.facts, 10));
    if (lack > T.needs && !isPlacing(match)) return [];
    return {
      call,
      match,
      margin: marginOf(match, chosen) + T.mstretch * stretch + T.mneed * lack,
    };
  });
  return close.sort((a, b) => a.margin - b.margin).slice(0, 1);
}

/** The other calls that a good player with this hand might think of. */
export function alternativesAt(turn: RuleTurn, hand: Holding): Alternative[] {
  const chosen = turn.ruleFor(hand);
  if (isSettled(turn, chosen)) return [];
  const calls = new Set<Call>(["P", ...turn.matches.map(({ call }) => call)]);
  calls.delete(turn.callFor(hand));
  return [...calls].flatMap((call) => alternativeFor(call, turn, hand, chosen));
}
