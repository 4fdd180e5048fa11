import {
  type Call,
  type Card,
  type FinalBid,
  northSouthScore,
  type Seat,
  sideOf,
  type Vulnerability,
} from "@parlor/core/bridge";
import { HAND_SIZE, VULNERABILITIES } from "@parlor/core/bridge/internal";
import { formatContract } from "../notation/contract.ts";
import { formatDeal } from "../notation/deal.ts";
import { type BoardRecord, tagValue } from "./record.ts";
import {
  contractBid,
  type ReplayedTrick,
  replayPlay,
  strainPlayed,
  turnsInOrder,
} from "./replay.ts";
import { readScoreTag } from "./score-tag.ts";

/** The best reading of a record. `null` is unknown. */
export interface BoardFacts {
  /** The auction's where that is finished, and otherwise the stated one. */
  readonly contract: FinalBid | "Pass" | null;
  /** The stated one, and otherwise the auction's. */
  readonly declarer: Seat | null;
  readonly play: readonly ReplayedTrick[];
  /** The stated total, and otherwise the count of thirteen played tricks. */
  readonly tricks: number | null;
  /** North-South's, worked out where it can be, and otherwise as stated. */
  readonly score: number | null;
}

/**
 * Works out a board's result. The auction outranks a stated contract; a stated score is a last
 * resort.
 */
export function factsOf(record: BoardRecord): BoardFacts {
  const bid = contractBid(record);
  const contract = bid ?? record.contract;
  if (contract === "Pass") return { contract, declarer: null, play: [], tricks: null, score: 0 };
  const declarer = record.declarer ?? (bid && bid !== "Pass" ? bid.declarer : null);
  const play = record.play ? replayPlay(record.play, strainPlayed(record)) : [];
  // While a card is awaited, Result counts only the tricks so far.
  const stated = record.play?.isAwaiting ? null : record.tricks;
  const tricks = stated ?? (declarer && tricksCounted(play, declarer));
  const score =
    scoreFor({ contract, declarer, tricks }, record.vulnerable) ?? statedScore(record, declarer);
  return { contract, declarer, play, tricks, score };
}

export const wonBy = (play: readonly ReplayedTrick[], seat: Seat): number =>
  play.filter(({ winner }) => winner && sideOf(winner) === sideOf(seat)).length;

const tricksCounted = (play: readonly ReplayedTrick[], declarer: Seat): number | null =>
  play.length === HAND_SIZE && play.every(({ winner }) => winner) ? wonBy(play, declarer) : null;

export const statedScore = (record: BoardRecord, declarer: Seat | null): number | null =>
  readScoreTag(tagValue(record, "Score") ?? "", declarer);

/** Without the vulnerability, only a score that does not depend on it is known. */
export function scoreFor(
  { contract, declarer, tricks }: Pick<BoardFacts, "contract" | "declarer" | "tricks">,
  vulnerable: Vulnerability | null,
): number | null {
  if (contract === "Pass") return 0;
  if (!contract || !declarer || tricks === null) return null;
  const { level, strain, doubling } = contract;
  const result = { contract: { level, strain, doubling, declarer }, tricks };
  if (vulnerable) return northSouthScore(result, vulnerable);
  const [score = null, ...others] = VULNERABILITIES.map((one) => northSouthScore(result, one));
  return others.every((other) => other === score) ? score : null;
}

/** A board as `parlor bridge convert --to json` prints it. */
export interface BoardJson {
  readonly board: string | null;
  readonly dealer: Seat | null;
  readonly vulnerable: Vulnerability | null;
  readonly deal: string | null;
  /** A skipped turn is `null`. */
  readonly auction: readonly (Call | null)[] | null;
  readonly contract: string | null;
  readonly declarer: Seat | null;
  /** In time order, as far as that is known. */
  readonly play: readonly (Card | null)[] | null;
  readonly tricks: number | null;
  readonly score: number | null;
}

/**
 * The summary that `parlor bridge convert --to json` prints. Names, notes and other tags are left
 * out.
 */
export function toBoardJson(record: BoardRecord): BoardJson {
  const { contract, declarer, play, tricks, score } = factsOf(record);
  const calls = record.auction?.calls.map(({ call }) => call) ?? [];
  const cards = turnsInOrder(play).map(({ card }) => card);
  return {
    board: record.board,
    dealer: record.dealer,
    vulnerable: record.vulnerable,
    deal: record.deal && formatDeal(record.deal),
    auction: calls.length > 0 ? calls : null,
    contract: contract && formatContract(contract),
    declarer,
    play: cards.length > 0 ? cards : null,
    tricks,
    score,
  };
}

/** Fills in the contract, declarer and tricks that a file leaves to its auction and play. */
export function withDerivedResult(record: BoardRecord): BoardRecord {
  if (record.contract !== null && record.declarer !== null && record.tricks !== null) return record;
  const { contract, declarer, tricks } = factsOf(record);
  return {
    ...record,
    contract: record.contract ?? contract,
    declarer: record.declarer ?? declarer,
    tricks: record.tricks ?? tricks,
  };
}
