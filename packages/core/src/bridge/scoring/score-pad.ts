import type { Strain } from "../call.ts";
import { type Card, cardOf, SUITS } from "../card.ts";
import type { Deal } from "../deal.ts";
import { type BySide, otherSide, SEATS, type Side, sideOf } from "../seat.ts";
import { GAME, type PlayedResult, pointsFor } from "./score.ts";

/** One figure on the pad. Only those for `"contract"` go below the line. */
export interface PadEntry {
  readonly side: Side;
  readonly points: number;
  readonly reason:
    | "contract"
    | "overtricks"
    | "undertricks"
    | "slam"
    | "insult"
    | "honours"
    | "game"
    | "partScore"
    | "rubber";
}

/** What rubber bridge and Chicago share: part-scores add up to a game. */
export interface ScorePad {
  readonly entries: readonly PadEntry[];
  /** Points below the line since the last game. */
  readonly partScores: BySide<number>;
  readonly games: BySide<number>;
}

/** A bonus for the side that held them, even in defence: 100 for four of five, 150 for all. */
export interface Honours {
  readonly side: Side;
  readonly points: 100 | 150;
}

const NONE: BySide<number> = { NS: 0, EW: 0 };
const TRUMP_HONOURS = ["A", "K", "Q", "J", "T"] as const;

export const EMPTY_PAD: ScorePad = { entries: [], partScores: NONE, games: NONE };

/** Four or five trump honours in any one hand, or all four aces at notrump. */
export function honoursIn(deal: Deal, strain: Strain): Honours | null {
  const honours: Card[] =
    strain === "NT"
      ? SUITS.map((suit) => cardOf(suit, "A"))
      : TRUMP_HONOURS.map((rank) => cardOf(strain, rank));
  for (const seat of SEATS) {
    const held = honours.filter((card) => deal[seat].includes(card)).length;
    if (held >= 4) return { side: sideOf(seat), points: held === honours.length ? 150 : 100 };
  }
  return null;
}

/** Each side's points, above and below the line together. */
export function totalsOf({ entries }: ScorePad): BySide<number> {
  const totalFor = (wanted: Side): number =>
    entries.reduce((sum, { side, points }) => (side === wanted ? sum + points : sum), 0);
  return { NS: totalFor("NS"), EW: totalFor("EW") };
}

export const withEntries = <Pad extends ScorePad>(
  pad: Pad,
  ...entries: readonly PadEntry[]
): Pad => ({
  ...pad,
  entries: [...pad.entries, ...entries.filter(({ points }) => points > 0)],
});

/** Writes a deal down. A game wipes out both sides' part-scores. */
export function withResult<Pad extends ScorePad>(
  pad: Pad,
  { contract, tricks }: PlayedResult,
  vulnerable: boolean,
  honours: Honours | null,
): Pad {
  const side = sideOf(contract.declarer);
  const points = pointsFor(contract, tricks, vulnerable);
  const written = withEntries(
    pad,
    { side, reason: "contract", points: points.contract },
    { side, reason: "overtricks", points: points.overtricks },
    { side, reason: "slam", points: points.slam },
    { side, reason: "insult", points: points.insult },
    { side: otherSide(side), reason: "undertricks", points: points.undertricks },
    { side: honours?.side ?? side, reason: "honours", points: honours?.points ?? 0 },
  );
  const below = pad.partScores[side] + points.contract;
  return below >= GAME
    ? { ...written, partScores: NONE, games: { ...pad.games, [side]: pad.games[side] + 1 } }
    : { ...written, partScores: { ...pad.partScores, [side]: below } };
}
