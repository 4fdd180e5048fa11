import { err, ok, type Result } from "@parlor/core";
import { cardsPlayed, declarerTricks } from "@parlor/core/bridge";
import { openingLeaderOf } from "@parlor/core/bridge/internal";
import { type BoardRecord, factsOf } from "@parlor/parsers/bridge";
import {
  type Note,
  type RecordedAuction,
  type RecordedCall,
  type RecordedPlay,
  tricksBySeat,
  turnsInOrder,
} from "@parlor/parsers/bridge/internal";
import { situationOf } from "./record-situation.ts";
import type { Hint, RobotTable } from "./robot-table.ts";
import { type Hindrance, isFinished, type OpenPlay, type Situation } from "./situation.ts";

/** Score, ScoreIMP and the like, which told of another result. A ScoreTable is of other tables. */
const SCORE_TAG = /^Score(?!Table)/;

/** What a robot would do where the record stops. */
export function hintFor(
  table: RobotTable,
  record: BoardRecord,
  seed: string,
): Result<Hint, Hindrance> {
  const situation = situationOf(record);
  return situation.ok ? table.hint(situation.value, seed) : situation;
}

/** The record with the robots' calls and cards added. Its own keep their notes. */
export function autoplay(
  table: RobotTable,
  record: BoardRecord,
  seed: string,
  through: "auction" | "play",
): Result<BoardRecord, Hindrance> {
  const start = situationOf(record);
  if (!start.ok) return start;
  const end = table.finish(start.value, seed, through);
  if (!end.ok) return end;
  if (end.value === start.value) return err({ kind: "finished", reason: whatIsOver(end.value) });

  const { auction, vulnerable, play } = end.value;
  const isPlayed = play && through === "play";
  const hasBid = auction.calls.length > start.value.auction.calls.length;
  return ok({
    ...record,
    dealer: hasBid ? auction.dealer : record.dealer,
    vulnerable,
    auction: hasBid ? continuedAuction(record, end.value, table.alerts(end.value)) : record.auction,
    contract: play?.contract ?? "Pass",
    declarer: play?.contract.declarer ?? null,
    play: isPlayed ? continuedPlay(record, play) : null,
    tricks: isPlayed ? declarerTricks(play) : null,
    isSwapped: false,
    isResultAgreed: false,
    tags: record.tags.filter(({ name }) => !SCORE_TAG.test(name)),
  });
}

function whatIsOver(situation: Situation): string {
  if (!situation.play) return "the board was passed out";
  return isFinished(situation)
    ? "all thirteen tricks have been played"
    : "there is a contract already";
}

function continuedAuction(
  record: BoardRecord,
  { auction }: Situation,
  alerts: readonly (string | null)[],
): RecordedAuction {
  const notes: Note[] = [...(record.auction?.notes ?? [])];
  const calls = auction.calls.map((call, at): RecordedCall => {
    const [recorded, text] = [record.auction?.calls[at], alerts[at]];
    if (recorded || !text) return recorded ?? { call };
    const number = 1 + Math.max(0, ...notes.map((note) => note.number));
    notes.push({ number, text });
    return { call, note: number };
  });
  return { dealer: auction.dealer, calls, notes, isAwaiting: false };
}

function continuedPlay(record: BoardRecord, play: OpenPlay): RecordedPlay {
  const recorded = turnsInOrder(factsOf(record).play);
  const cards = cardsPlayed(play).map((card, at) => recorded[at] ?? { card });
  const leader = openingLeaderOf(play.contract);
  const tricks = tricksBySeat(leader, play.contract.strain, cards);
  return { leader, tricks, notes: record.play?.notes ?? [], isAwaiting: false };
}
