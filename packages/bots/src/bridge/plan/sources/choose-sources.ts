import type { Losers } from "../count/losers.ts";
import { leadsToSpare } from "../count/stoppers.ts";
import type { Winners } from "../count/winners.ts";
import { positionFor, suitsAttacked, suitWeLead, type Turn } from "../outcomes.ts";
import { trumpsToRuffWith } from "./fewer-losers.ts";
import { findSources } from "./find-sources.ts";
import { chanceOf, entriesNeeded, lossesOf, type Source } from "./source.ts";

const MOST_LOSSES = 2;
const LEAST_CHANCE = 0.14;
const LEAST_FOR_OVERTRICK = 0.3;
const GOOD_CHANCE = 0.6;
/** What is left of a source's chance for each thing that stands in its way. */
const SETBACK = 0.35;
/** A ruff must be taken before trumps are drawn, so it is the one to mention. */
const LEANING_TO_RUFF = 1.25;

/** The tricks to be found, and those that can be lost on the way. */
interface Goal {
  readonly wanted: number;
  readonly spare: number;
}

/** The best source in each suit, best first, with a leaning to the suit that we are playing. */
function rankSources(turn: Turn, count: Winners | Losers, { wanted, spare }: Goal): Source[] {
  const playing = suitWeLead(turn);
  const [theirSuit] = suitsAttacked(turn);
  // When losers are counted, what a source gives up has been counted already.
  const costOf = (source: Source): number => (count.kind === "winners" ? lossesOf(source) : 0);
  const leads = count.kind === "winners" ? leadsToSpare(turn, spare) : MOST_LOSSES;
  const oddsOf = (source: Source): number => {
    if (count.kind === "losers") return chanceOf(source) * (lossesOf(source) > spare ? SETBACK : 1);
    // Their own suit is better left for them to lead.
    if (
      source.kind === "finesse" &&
      source.suit === theirSuit &&
      source.suit !== playing &&
      !source.finesse.isMarked
    )
      return chanceOf(source) * SETBACK ** (source.finesse.kind === "single" ? 1 : 2);
    if (source.kind !== "length") return chanceOf(source);
    const { suit, losses, split } = source;
    const entries = entriesNeeded(positionFor(turn, count.outcome, suit), suit, losses);
    const setbacks = [
      entries?.length === 0,
      losses > leads,
      losses > leads + 1,
      // The suit that they chose to lead is seldom evenly divided.
      split && suit === theirSuit,
    ];
    return chanceOf(source) * SETBACK ** setbacks.filter(Boolean).length;
  };
  const worth = (source: Source): number =>
    oddsOf(source) *
    (source.kind === "ruff" ? LEANING_TO_RUFF : 1) *
    (Math.min(source.gain, Math.max(1, wanted)) + source.gain / 10) *
    0.75 ** costOf(source) *
    0.95 ** lossesOf(source);
  const isThisTrick = ({ kind }: Source): number => Number(kind === "thisTrick");
  const ranked = findSources(turn, count)
    .filter(
      (source) =>
        lossesOf(source) <= MOST_LOSSES &&
        costOf(source) <= spare &&
        oddsOf(source) >= (wanted > 0 ? LEAST_CHANCE : LEAST_FOR_OVERTRICK),
    )
    .toSorted((one, other) => isThisTrick(other) - isThisTrick(one) || worth(other) - worth(one));
  const best = ranked.filter(
    (source, at) => ranked.findIndex(({ suit }) => suit === source.suit) === at,
  );
  const isPlayed = (source: Source): number =>
    Number(source.suit === playing) || isThisTrick(source);
  return best.toSorted((one, other) => isPlayed(other) - isPlayed(one));
}

/** The best source, and the next if that may not be enough. Together they claim no more than there is room for. */
export function chooseSources(
  turn: Turn,
  count: Winners | Losers,
  goal: Goal,
  room: number,
): Source[] {
  const [first, second] = rankSources(turn, count, goal);
  if (!first) return [];
  const isEnough =
    goal.wanted === 0 || (first.gain >= goal.wanted && chanceOf(first) > GOOD_CHANCE);
  const lacksTrumps =
    first.kind === "ruff" &&
    second?.kind === "ruff" &&
    first.gain + second.gain > trumpsToRuffWith(turn, count.outcome, first.place);
  return [first, ...(second && !isEnough && !lacksTrumps ? [second] : [])]
    .filter(({ kind }) => room > 0 || kind === "thisTrick")
    .map((source) => ({ ...source, gain: Math.min(source.gain, room) }));
}
