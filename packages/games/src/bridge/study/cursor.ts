import { err, type Result } from "@parlor/core";
import {
  bySeat,
  type Card,
  type Contract,
  contractOf,
  isWhollyKnown,
  openAuction,
  type PartialDeal,
  type Play,
  type SetBoard,
  type TrickTable,
} from "@parlor/core/bridge";
import {
  afterCard,
  BOOK,
  HAND_SIZE,
  LEVELS,
  type OpenPlay,
  openingLeaderOf,
  openPlay,
} from "@parlor/core/bridge/internal";
import type { Declaration } from "@parlor/solver";
import { setBoardAt } from "../match/options.ts";
import { isFinished, whatIsOver } from "../robots/situation.ts";
import type { Study } from "./study.ts";

/** A line of the reader's own, in place of the recorded one. */
export interface OwnLine {
  /** `null` for the recorded contract. */
  readonly contract: Contract | null;
  /** From the first lead. */
  readonly cards: readonly Card[];
}

/** A moment of a study. It is plain data, so that a browser's history can hold it. */
export interface Cursor {
  /** How many calls and cards have been made. */
  readonly step: number;
  readonly trial: OwnLine | null;
}

/** What lies on the table at a cursor. */
export interface StudyPosition {
  /** Before the first lead of the line that is being followed. */
  readonly opening: OpenPlay | null;
  /** The whole of that line. */
  readonly line: readonly Card[];
  /** How many of its cards are the recorded ones. */
  readonly shared: number;
  readonly callsMade: number;
  readonly cardsMade: number;
  readonly firstStep: number;
  readonly lastStep: number;
  /** The cards not yet played. */
  readonly hands: PartialDeal;
  /** `null` during the auction, and without a contract. */
  readonly play: OpenPlay | null;
}

/** The opening lead, where the whole auction and the first values can both be seen. */
export const openingCursor = ({ calls }: Study): Cursor => ({ step: calls.length, trial: null });

export function positionAt(study: Study, { step, trial }: Cursor): StudyPosition {
  const opening = trial?.contract ? openPlay(trial.contract) : study.opening;
  const line = trial?.cards ?? study.cards;
  const recorded = trial?.contract ? [] : study.cards;
  const parting = line.findIndex((card, place) => card !== recorded[place]);
  const bidding = study.calls.length;
  const made = line.slice(0, Math.max(0, step - bidding));
  return {
    opening,
    line,
    shared: parting < 0 ? line.length : parting,
    callsMade: Math.min(step, bidding),
    cardsMade: made.length,
    // The auction did not lead to a chosen contract.
    firstStep: trial?.contract ? bidding : 0,
    lastStep: bidding + line.length,
    hands: bySeat((seat) => study.deal[seat]?.filter((card) => !made.includes(card)) ?? null),
    play: opening && step >= bidding ? made.reduce(afterCard, opening) : null,
  };
}

/** `null` unless all four hands are known. */
export const wholePlay = (play: OpenPlay | null, hands: PartialDeal): Play | null =>
  play && isWhollyKnown(hands) ? { ...play, hands } : null;

export function steppedTo(study: Study, cursor: Cursor, step: number): Cursor {
  const { firstStep, lastStep } = positionAt(study, cursor);
  return { ...cursor, step: Math.max(firstStep, Math.min(lastStep, step)) };
}

/** To the next end of a trick, or the last one. The auction counts as one trick. */
export function steppedByTrick(study: Study, cursor: Cursor, direction: 1 | -1): Cursor {
  const bidding = study.calls.length;
  const tricks = (cursor.step - bidding) / 4;
  if (direction === 1)
    return steppedTo(study, cursor, bidding + Math.max(0, Math.floor(tricks) + 1) * 4);
  return steppedTo(study, cursor, tricks > 0 ? bidding + (Math.ceil(tricks) - 1) * 4 : 0);
}

/** Plays a legal card. It leaves the line, or rejoins the recorded one, as the card requires. */
export function afterTrying(study: Study, cursor: Cursor, card: Card): Cursor {
  const { line, cardsMade } = positionAt(study, cursor);
  const step = study.calls.length + cardsMade + 1;
  if (line[cardsMade] === card) return { ...cursor, step };
  const cards = [...line.slice(0, cardsMade), card];
  const contract = cursor.trial?.contract ?? null;
  const isRecorded = !contract && cards.every((one, place) => one === study.cards[place]);
  return { step, trial: isRecorded ? null : { contract, cards } };
}

/** Back to where the trial left the record. */
export const backOnRecord = (study: Study, cursor: Cursor): Cursor => ({
  step: Math.min(cursor.step, study.calls.length + positionAt(study, cursor).shared),
  trial: null,
});

export const inContract = (study: Study, contract: Contract): Cursor => ({
  step: study.calls.length,
  trial: { contract, cards: [] },
});

/** The highest contract that makes, or the lowest there is. */
export function contractFor(table: TrickTable, { strain, declarer }: Declaration): Contract {
  const level = LEVELS.findLast((one) => BOOK + one <= table[declarer][strain]) ?? 1;
  return { level, strain, declarer, doubling: "" };
}

const isSameContract = (one: Contract, other: Contract | "Pass" | null): boolean =>
  other !== null &&
  other !== "Pass" &&
  (["level", "strain", "doubling", "declarer"] as const).every((part) => one[part] === other[part]);

/** The board that robots would go on with from this moment. A failure is a clause. */
export function setBoardFrom(
  study: Study,
  { play, callsMade, opening }: StudyPosition,
): Result<SetBoard, string> {
  const { number, vulnerable, deal, dealer } = study;
  if (study.size < HAND_SIZE)
    return err("robots need all 13 cards, and cannot start from an ending");
  if (play && opening?.trick.leader !== openingLeaderOf(play.contract))
    return err("the opening lead was out of turn");
  if (!play && callsMade > study.auction.calls.length)
    return err("the auction has a call that is not legal");
  const bid = { dealer, calls: study.auction.calls.slice(0, callsMade) };
  const auction =
    !play || isSameContract(play.contract, contractOf(bid)) ? bid : openAuction(dealer);
  const contract = play ? null : contractOf(auction);
  const situation = {
    number,
    vulnerable,
    deal,
    auction,
    play: contract && contract !== "Pass" ? openPlay(contract) : play,
  };
  return isFinished(situation) ? err(whatIsOver(situation)) : setBoardAt(situation);
}
