import { SUITS, type Suit, suitOf } from "@parlor/core/bridge";
import { type Losers, roundsHeld } from "../count/losers.ts";
import { bestOf, type Outcome, positionFor, suitsAttacked, type Turn } from "../outcomes.ts";
import { canRuffIn, opposite, type Place, trumpsIn } from "../position.ts";
import {
  countLost,
  countWon,
  evenLength,
  lengthsToTry,
  splitFor,
  topTricksIn,
  usualLength,
} from "../rounds.ts";
import { finesseSource } from "./finesse-source.ts";
import { entriesNeeded, type Source, setUp } from "./source.ts";

/** A hand's trumps after this trick. */
export const trumpsToRuffWith = (
  { led, card, position }: Turn,
  outcome: Outcome,
  place: Place,
): number =>
  trumpsIn(outcome.position, place).length - Number(!led && suitOf(card) === position.trumps);

function ruffsIn(turn: Turn, { outcome, place }: Losers, suit: Suit): Source {
  const position = positionFor(turn, outcome, suit);
  const short = opposite(place);
  const trumps = trumpsToRuffWith(turn, outcome, short);
  const rounds = roundsHeld(position, place, suit);
  const { length } = position.ours[short][suit];
  const gain = Math.min(countLost(rounds.slice(length)), trumps);
  return { kind: "ruff", suit, gain, place: short, losses: countLost(rounds.slice(0, length)) };
}

/** The best use of so many discards in one suit. Throwing low cards does nothing about a missing ace. */
function bestDiscards(
  turn: Turn,
  losers: Losers,
  winners: Suit,
  discards: number,
  losses: number,
): Pick<Source & { kind: "discard" }, "loser" | "thrown" | "gain"> {
  const { outcome, place } = losers;
  const uses = SUITS.filter((suit) => suit !== winners && suit !== turn.position.trumps).map(
    (loser) => {
      const position = positionFor(turn, outcome, loser);
      const rounds = roundsHeld(position, place, loser);
      const last = rounds.slice(Math.max(0, rounds.length - discards));
      // They will not wait for the discard, if they get in with the suit already open.
      const isLate = losses > topTricksIn(position, loser);
      const gain =
        isLate && (losses > 1 || suitsAttacked(turn).includes(loser)) ? 0 : countLost(last);
      const ruffs = Math.max(0, ruffsIn(turn, losers, loser).gain);
      const use = { loser, gain, thrown: last.length - last.findIndex(({ lostTo }) => lostTo) };
      return {
        use,
        worth: gain > 0 ? gain + Math.min(gain, countLost(rounds) - ruffs) - Number(isLate) / 2 : 0,
      };
    },
  );
  return bestOf(uses, ({ worth }) => worth).use;
}

function discardsOn(turn: Turn, losers: Losers, suit: Suit): Source[] {
  const { outcome, place } = losers;
  const position = positionFor(turn, outcome, suit);
  const { length } = position.ours[place][suit];
  const isOnLead = outcome.leader === opposite(place);
  return lengthsToTry(position, suit).flatMap((theirLength): Source[] => {
    const { rounds, drivenOut, split } = setUp(position, suit, theirLength);
    if (rounds.length <= length) return [];
    const [losses, ruffs] = [countLost(rounds.slice(0, length)), countLost(rounds.slice(length))];
    // Each ruff takes an entry, and so do the winners, unless they can be cashed at once.
    const entries = entriesNeeded(position, suit, losses + ruffs);
    const wanted = ruffs + Number(!isOnLead || length > 0 || ruffs > 0);
    const reached = (entries?.length ?? wanted) + Number(canRuffIn(position, opposite(place)));
    if (reached < wanted || ruffs > 2 || ruffs >= trumpsIn(position, place).length) return [];
    const discards = bestDiscards(turn, losers, suit, countWon(rounds.slice(length)), losses);
    const named = ruffs === 0 ? drivenOut : [];
    return [
      {
        kind: "discard",
        suit,
        place: opposite(place),
        ...discards,
        losses,
        ruffs,
        drivenOut: named,
        split,
      },
    ];
  });
}

/** The losers that playing on a suit can save. */
export function savingsIn(turn: Turn, losers: Losers, suit: Suit): Source[] {
  const { outcome, place } = losers;
  const position = positionFor(turn, outcome, suit);
  const lost = countLost(roundsHeld(position, place, suit));
  const sources =
    suit === position.trumps
      ? []
      : [ruffsIn(turn, losers, suit), ...discardsOn(turn, losers, suit)];
  const finesse = finesseSource(turn, outcome, suit);
  if (finesse) {
    const contested = Math.min(position.ours[place][suit].length, usualLength(position, suit));
    const left = Math.max(
      contested - finesse.finesse.tricks,
      finesse.finesse.kind === "single" ? 0 : 1,
    );
    sources.push({ ...finesse, gain: lost - left });
  }
  const even = evenLength(position, suit);
  const split = splitFor(position, suit, even);
  const gain = lost - countLost(roundsHeld(position, place, suit, even));
  return [
    ...sources,
    {
      kind: "length",
      suit,
      gain,
      losses: 0,
      drivenOut: [],
      split,
      finesseAgainst: [],
      mayBeMore: false,
    },
  ];
}
