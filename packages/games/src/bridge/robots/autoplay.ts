import { err, ok, type Result } from "@parlor/core";
import { cardsPlayed, declarerTricks } from "@parlor/core/bridge";
import { type OpenPlay, openingLeaderOf } from "@parlor/core/bridge/internal";
import { type BoardRecord, factsOf, tagValue } from "@parlor/parsers/bridge";
import {
  type RecordedPlay,
  recordedPlay,
  SEAT_NAMES,
  turnsInOrder,
} from "@parlor/parsers/bridge/internal";
import { recordedAuction } from "../records/recorded-auction.ts";
import { situationOf } from "./record-situation.ts";
import type { Hint, RobotTable } from "./robot-table.ts";
import { type Obstacle, whatIsOver } from "./situation.ts";

/** Score, ScoreIMP and the like, which told of another result. A ScoreTable is of other tables. */
const SCORE_TAG = /^Score(?!Table)/;

const PLAYER_TAGS: readonly string[] = Object.values(SEAT_NAMES);

/** Whether the record says how the board ended at its table: by a claim, a result or a score. */
export const hasResult = (record: BoardRecord): boolean =>
  factsOf(record).tricks !== null ||
  record.tags.some(({ name }) => SCORE_TAG.test(name) && tagValue(record, name) !== null);

/** The robots' result is not to stand under the names of people who had another. */
function tagsFor(record: BoardRecord): BoardRecord["tags"] {
  const isReplaced = hasResult(record);
  return record.tags
    .filter(({ name }) => !SCORE_TAG.test(name))
    .map((tag) =>
      isReplaced && PLAYER_TAGS.includes(tag.name) ? { ...tag, value: "Robot" } : tag,
    );
}

/** What a robot would do where the record stops. */
export function hintFor(
  table: RobotTable,
  record: BoardRecord,
  seed: string,
): Result<Hint, Obstacle> {
  const situation = situationOf(record);
  return situation.ok ? table.hint(situation.value, seed) : situation;
}

/** The record with the robots' calls and cards added. Its own keep their notes. */
export function autoplay(
  table: RobotTable,
  record: BoardRecord,
  seed: string,
  through: "auction" | "play",
): Result<BoardRecord, Obstacle> {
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
    auction: hasBid
      ? recordedAuction(auction, table.meanings(end.value), record.auction)
      : record.auction,
    contract: play?.contract ?? "Pass",
    declarer: play?.contract.declarer ?? null,
    play: isPlayed ? continuedPlay(record, play) : null,
    tricks: isPlayed ? declarerTricks(play) : null,
    isSwapped: false,
    isResultAgreed: false,
    tags: tagsFor(record),
  });
}

function continuedPlay(record: BoardRecord, play: OpenPlay): RecordedPlay {
  const recorded = turnsInOrder(factsOf(record).play);
  const cards = cardsPlayed(play).map((card, at) => recorded[at] ?? { card });
  const continued = recordedPlay(openingLeaderOf(play.contract), play.contract.strain, cards);
  return { ...continued, notes: record.play?.notes ?? [] };
}
