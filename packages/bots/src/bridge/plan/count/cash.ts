import { type BySuit, type Card, type Hand, SUITS, type Suit, suitOf } from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import { isAbove } from "../../carding/cards.ts";
import {
  afterOurCard,
  type ByPlace,
  byPlace,
  isMaster,
  leastHeld,
  longerIn,
  longestHeld,
  mostHeld,
  opposite,
  PLACES,
  type Place,
  type Position,
  sizeOf,
  sumOf,
  trumpsIn,
} from "../position.ts";
import { topTricksIn } from "../rounds.ts";

/** A count that is cut short is too low, and so still safe. */
const MOST_LINES = 300;

const NONE = bySuit(() => 0);

/** Some tricks that have been cashed. The defenders' cards in its position are as they were. */
interface Line {
  readonly position: Position;
  readonly leader: Place;
  readonly led: BySuit<number>;
  readonly won: BySuit<number>;
  /** A discard is not chosen, but only counted: it is one of the cards that are never played. */
  readonly discards: ByPlace<number>;
}

const plusOne = (counts: BySuit<number>, suit: Suit): BySuit<number> => ({
  ...counts,
  [suit]: counts[suit] + 1,
});

const ends = (cards: Hand): Card[] => cards.filter((_, at) => at === 0 || at === cards.length - 1);

/** Once a hand has as many discards as side cards, it has nothing left but trumps. */
function settleDiscards(line: Line, place: Place): Line {
  const { position, discards } = line;
  const sideCards = sizeOf(position, place) - trumpsIn(position, place).length;
  if (discards[place] === 0 || discards[place] < sideCards) return line;
  const hand = bySuit((suit) => (suit === position.trumps ? position.ours[place][suit] : []));
  return {
    ...line,
    position: { ...position, ours: { ...position.ours, [place]: hand } },
    discards: { ...discards, [place]: 0 },
  };
}

/** A trick in `suit`, won in `place` by `winner`. The other hand plays `under`, or discards. */
function afterTrick(line: Line, suit: Suit, place: Place, winner: Card, under: Card | null): Line {
  const won = afterOurCard(line.position, place, winner);
  return PLACES.reduce(settleDiscards, {
    position: under ? afterOurCard(won, opposite(place), under) : won,
    leader: place,
    led: plusOne(line.led, suit),
    won: plusOne(line.won, suitOf(winner)),
    discards: byPlace((hand) => line.discards[hand] + Number(hand !== place && !under)),
  });
}

function mayBeRuffed({ position, led }: Line, suit: Suit): boolean {
  const { trumps } = position;
  if (!trumps || suit === trumps) return false;
  return PLACES.some(
    (place) =>
      mostHeld(position, place, trumps) > led[trumps] &&
      leastHeld(position, place, suit) <= led[suit],
  );
}

function* sureTricksIn(line: Line, suit: Suit): Generator<Line> {
  const { position, leader } = line;
  const other = opposite(leader);
  const [leads, facing] = [position.ours[leader][suit], position.ours[other][suit]];
  const [top, lowest] = [leads[0], leads.at(-1)];
  if (!top || !lowest || mayBeRuffed(line, suit)) return;
  const wins = (card: Card): boolean =>
    line.led[suit] >= longestHeld(position, suit) || isMaster(position, card);

  if (facing.length === 0) {
    const trumps = trumpsIn(position, other);
    if (wins(top) && sizeOf(position, other) > trumps.length)
      yield afterTrick(line, suit, leader, top, null);
    for (const ruff of trumps.slice(-1)) yield afterTrick(line, suit, other, ruff, lowest);
    return;
  }
  // The short hand's honours go first, which is nearly always the way.
  const long = longerIn(position, suit);
  for (const place of [opposite(long), long]) {
    for (const winner of ends(position.ours[place][suit].filter(wins))) {
      const lower = position.ours[opposite(place)][suit].filter((card) => isAbove(winner, card));
      for (const under of ends(lower).toReversed())
        yield afterTrick(line, suit, place, winner, under);
    }
  }
}

const keyOf = ({ position: { ours }, leader, led }: Line): string =>
  leader + SUITS.map((suit) => `${led[suit]}${ours.hand[suit]}/${ours.dummy[suit]}`).join();

/**
 * The most tricks that can be taken one after another, however the unseen cards lie, by the suit that
 * wins each. It does not look for fewer than `wanted`.
 */
export function cash(position: Position, leader: Place, wanted = 0): BySuit<number> {
  const { trumps } = position;
  const tops = bySuit((suit) => (suit === trumps ? 0 : topTricksIn(position, suit)));
  const size = sizeOf(position, leader);
  const ceilingOf = (line: Line): number => {
    const sideTricks = sumOf(bySuit((suit) => Math.max(0, tops[suit] - line.led[suit])));
    const trumpsLeft =
      trumpsIn(line.position, "hand").length + trumpsIn(line.position, "dummy").length;
    return Math.min(size, sumOf(line.won) + sideTricks + trumpsLeft);
  };
  // Trumps are led last, since they are also entries, unless nothing else is safe.
  const suits = SUITS.toSorted((one, other) => Number(one === trumps) - Number(other === trumps));
  const seen = new Set<string>();
  let best = NONE;

  function search(line: Line): void {
    if (sumOf(line.won) > sumOf(best)) best = line.won;
    const ceiling = ceilingOf(line);
    const isWorthTrying = (): boolean =>
      ceiling >= wanted && ceiling > sumOf(best) && seen.size < MOST_LINES;
    if (!isWorthTrying()) return;
    const key = keyOf(line);
    if (seen.has(key)) return;
    seen.add(key);
    for (const suit of suits) {
      for (const next of sureTricksIn(line, suit)) {
        search(next);
        if (!isWorthTrying()) return;
      }
    }
  }

  search({ position, leader, led: NONE, won: NONE, discards: byPlace(() => 0) });
  return best;
}
