import { type Call, isBid, levelOf, strainOf } from "@parlor/core/bridge";
import { isGame } from "../auction/facts.ts";
import { isLastToCall } from "../auction/obligations.ts";
import type { Facts } from "../auction/types.ts";
import type { Holding } from "../hand/holding.ts";
import { isMajor } from "../hand/suit-set.ts";
import { losers } from "../hand/valuation.ts";
import { holds, holdsButForPoints, missOf } from "../notation/constraint.ts";
import type { RuleMatch } from "../rule-matches.ts";
import type { RuleTurn } from "../turn.ts";
import { isForcing, isPenaltyDouble, isPlacing, isSlamTry } from "./call-kinds.ts";
import { marginOf } from "./margins.ts";

// Simulation may choose only a call that tells partner the truth. Its lengths, stoppers and aces
// must be as promised, and its points nearly so.

/** A call that is close to the one that the rules choose. */
export interface Alternative {
  readonly call: Call;
  /** `null` for a pass that no rule speaks of. */
  readonly match: RuleMatch | null;
  /** The IMPs that it must gain on a board to be preferred. */
  readonly margin: number;
}

/** By how many points a hand may miss what a rule `shows`, and what else it `needs`. */
function allowanceFor(match: RuleMatch): { readonly shows: number; readonly needs: number } {
  if (isPenaltyDouble(match)) return { shows: 2, needs: 2 };
  if (isPlacing(match)) return { shows: 3, needs: Number.POSITIVE_INFINITY };
  // Partner must act on a forcing call or a takeout double, and so relies on all of it.
  const isExact = isForcing(match) || match.form.rule.force === "takeout";
  return { shows: isExact ? 0 : 1, needs: isSlamTry(match) ? 6 : 3 };
}

/** Openings, first overcalls, answers and the system's forcing calls are what partner builds on. */
function isSettled(facts: Facts, chosen: RuleMatch | undefined): boolean {
  const { lastBid, me, partner } = facts;
  if (!lastBid) return true;
  const isAnswer = chosen?.form.rule.artificial && !chosen.form.rule.force;
  if (isAnswer || chosen?.source !== "chapter") return Boolean(isAnswer);
  if (isForcing(chosen)) return !isSlamTry(chosen);
  const isEntering = me.actions.length + partner.actions.length === 0;
  return isEntering && lastBid.level <= 2 && !isLastToCall(facts);
}

/** When it is plainly our hand, they are not left to play undoubled. */
function isSellingOut({ isOurContract, lastBid, partner }: Facts, hand: Holding): boolean {
  const isOurs = hand.hcp + partner.highCards.min >= 22 || hand.hcp >= 19 || losers(hand) <= 3;
  return isOurs && !isOurContract && lastBid?.doubling === "" && partner.last?.force !== "takeout";
}

/** Whether the opponents are sure to bid on from the last bid. */
function isOnTheirWay({ lastBid, left, right }: Facts): boolean {
  if (!lastBid || lastBid.reading.force === "round") return true;
  return (left.hasForcedGame || right.hasForcedGame) && !isGame(lastBid.bid);
}

/** What no good player would think of, however well it seems to do. */
function isUnthinkable(match: RuleMatch, turn: RuleTurn, hand: Holding): boolean {
  const { call, source } = match;
  const { facts } = turn;
  if (isPenaltyDouble(match)) return isOnTheirWay(facts);
  if (!isBid(call) || source === "chapter") return false;
  if (strainOf(call) === "NT") return facts.trumps !== null && isMajor(facts.trumps);
  // A slam is not guessed at while there is room to ask for aces, unless a void would spoil the answer.
  const canAsk = turn
    .matchesFor("4NT")
    .some(({ form }) => form.rule.artificial && !form.rule.only && holds(form.shows, hand, facts));
  return levelOf(call) >= 6 && canAsk && hand.pattern[3] !== 0;
}

function isClose(match: RuleMatch, turn: RuleTurn, hand: Holding): boolean {
  const { rule, shows, needs } = match.form;
  if (rule.only === "reading" || !turn.permits(match)) return false;
  const allowed = allowanceFor(match);
  return (
    missOf(shows, hand, turn.facts, allowed.shows) <= allowed.shows &&
    holdsButForPoints(shows, hand, turn.facts) &&
    missOf(needs, hand, turn.facts, allowed.needs) <= allowed.needs &&
    !isUnthinkable(match, turn, hand)
  );
}

/** The other calls that a good player with this hand might think of. */
export function alternativesAt(turn: RuleTurn, hand: Holding): Alternative[] {
  const { facts } = turn;
  const chosen = turn.ruleFor(hand);
  if (isSettled(facts, chosen)) return [];
  const calls = new Set<Call>(["P", ...turn.matches.map(({ call }) => call)]);
  calls.delete(turn.callFor(hand));
  if (isSellingOut(facts, hand)) calls.delete("P");

  return [...calls].flatMap((call) => {
    const { rivals, isGuess } = turn.readingOf(call);
    if (isGuess) return [];
    const close = rivals.filter((match) => isClose(match, turn, hand));
    const match = close.find(({ form }) => holds(form.shows, hand, facts)) ?? close[0] ?? null;
    const isFreePass = call === "P" && rivals.length === 0 && !turn.isForced && !turn.isAskedToBid;
    return match || isFreePass ? { call, match, margin: marginOf(match, chosen, facts) } : [];
  });
}
