import { type Card, isWhollyKnown, type Play, playCard, withFourthHand } from "@parlor/core/bridge";
import { type OpenPlay, openPlay } from "@parlor/core/bridge/internal";
import { type BoardRecord, factsOf } from "@parlor/parsers/bridge";
import { strainPlayed, turnsInOrder } from "@parlor/parsers/bridge/internal";

/** As much of a record's play as can be reviewed. */
export interface RecordedLine {
  readonly start: Play;
  readonly cards: readonly Card[];
  /** What cuts it short of the record's last card. */
  readonly obstacle: { readonly card: Card | null } | null;
}

/** The table before a record's first lead. `null` without a strain and a declarer. */
export function openingOf(record: BoardRecord): OpenPlay | null {
  const { contract, declarer, play } = factsOf(record);
  const strain = strainPlayed(record);
  if (!strain || !declarer || contract === "Pass") return null;
  const leader = play[0]?.leader ?? undefined;
  // An ending names only its strain, and the level has no bearing on the play.
  return openPlay({ level: 1, doubling: "", ...contract, strain, declarer }, leader);
}

/** `null` without all four hands, a strain and a declarer. */
export function lineOf(record: BoardRecord): RecordedLine | null {
  const opening = openingOf(record);
  const hands = record.deal && withFourthHand(record.deal);
  if (!opening || !hands || !isWhollyKnown(hands)) return null;
  const start = { ...opening, hands };
  const cards: Card[] = [];
  let play: Play = start;
  for (const { card } of turnsInOrder(factsOf(record).play)) {
    const after = card && playCard(play, card);
    if (!card || !after?.ok) return { start, cards, obstacle: { card } };
    cards.push(card);
    play = after.value;
  }
  return { start, cards, obstacle: null };
}
