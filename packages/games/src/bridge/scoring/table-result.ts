import type { BySide, Side } from "@parlor/core/bridge";
import { bySide, seatsOf } from "@parlor/core/bridge/internal";
import { type BoardRecord, factsOf, tagValue } from "@parlor/parsers/bridge";
import {
  CARRY_OVER_TAGS,
  type Cells,
  type ListedResult,
  listedResults,
  SEAT_NAMES,
  type StatedScores,
  statedInTags,
} from "@parlor/parsers/bridge/internal";
import type { Seating } from "./seating.ts";
import type { TravellerLine } from "./session.ts";

type Played = Pick<TravellerLine, "contract" | "declarer" | "tricks">;
type Share = (seating: Seating) => Seating;
type Scored = Pick<TravellerLine, "score" | "scoreEW" | "artificial">;

/** One table's result as its file gives it, before anyone is identified or compared. */
export interface TableResult extends Played, Scored, Pick<TravellerLine, "room" | "multiplicity"> {
  readonly seating: Seating;
  readonly round: string | null;
  readonly carryOver: BySide<number>;
  /** The file's own points, which count only where ours cannot be worked out. */
  readonly given: Pick<StatedScores, "percentages" | "matchpoints" | "imps"> | null;
}

// Most results have none of these, and a large file has many results.
export const NOBODY: BySide<null> = { NS: null, EW: null };
export const NO_CARRY_OVER: BySide<number> = { NS: 0, EW: 0 };
const NO_PLAYERS: BySide<readonly string[]> = { NS: [], EW: [] };

const sides = (NS: string | null, EW: string | null): BySide<string | null> =>
  NS === null && EW === null ? NOBODY : { NS, EW };

/** `01` and `1` are one number. */
export const plainNumber = (text: string | null | undefined): string | null =>
  text && text !== "-" ? text.replace(/^0+(?=\d)/, "") : null;

export const playersIn = (names = ""): string[] =>
  names
    .split(/;| & /)
    .map((name) => name.trim())
    .filter(Boolean);

/** A record's own result or, where it has a ScoreTable, every result in that. */
export function resultsIn(record: BoardRecord, part: number, share: Share): TableResult[] {
  const listed = listedResults(record);
  if (listed.length > 0) return listed.map((row) => fromList(row, record, part, share));
  const { contract, declarer, tricks, score } = factsOf(record);
  const stated = statedInTags(record, declarer, score);
  // Rubber bridge pays its bonuses differently, so there another Score is no adjustment.
  const isRubber =
    stated.scores !== null &&
    /rubber|chicago/i.test(`${tagValue(record, "Scoring")} ${tagValue(record, "Competition")}`);
  const scored = scoresOf(isRubber && score !== null ? { ...stated, scores: null } : stated, score);
  const given = givenIn(stated);
  if (contract === null && scored.score === null && !scored.artificial && !given) return [];
  const carried = bySide(
    (side) => Number(tagValue(record, CARRY_OVER_TAGS[side === "NS" ? "home" : "visit"])) || 0,
  );
  const players = bySide((side) => playersOn(record, side));
  return [
    {
      contract,
      declarer,
      tricks,
      score: scored.score,
      scoreEW: scored.scoreEW,
      artificial: scored.artificial,
      given,
      multiplicity: 1,
      room: roomNamed(tagValue(record, "Room")),
      round: tagValue(record, "Round"),
      seating: share({
        part,
        isListed: false,
        section: tagValue(record, "Section"),
        table: tagValue(record, "Table"),
        numbers: sides(
          plainNumber(tagValue(record, "PairNS")),
          plainNumber(tagValue(record, "PairEW")),
        ),
        players: players.NS.length + players.EW.length > 0 ? players : NO_PLAYERS,
        teams: sides(tagValue(record, "HomeTeam"), tagValue(record, "VisitTeam")),
      }),
      carryOver: carried.NS || carried.EW ? carried : NO_CARRY_OVER,
    },
  ];
}

/** A director may have adjusted the stated score, so it counts before the contract's. */
function scoresOf({ scores, artificial }: StatedScores, earned: number | null): Scored {
  const own = scores ?? (earned === null ? NOBODY : { NS: earned, EW: 0 - earned });
  const kept = (side: Side): number | null =>
    (artificial?.[side] ?? null) === null ? own[side] : null;
  return { score: kept("NS"), scoreEW: kept("EW"), artificial };
}

const givenIn = ({ percentages, matchpoints, imps }: StatedScores): TableResult["given"] =>
  percentages || matchpoints || imps ? { percentages, matchpoints, imps } : null;

function roomNamed(name: string | null): TableResult["room"] {
  if (/^c(\b|losed)/i.test(name ?? "")) return "Closed";
  return /^o(\b|pen)/i.test(name ?? "") ? "Open" : null;
}

/** Partners are the same pair whichever way round they sit. */
const playersOn = (record: BoardRecord, side: Side): string[] =>
  seatsOf(side)
    .map((seat) => tagValue(record, SEAT_NAMES[seat]) ?? "-")
    .filter((name) => name !== "-")
    .toSorted();

function teamIn(cells: Cells, columns: readonly string[]): string | null {
  const team = columns
    .map((name) => cells.get(`teamid_${name}`) ?? cells.get(`team_${name}`))
    .find(Boolean);
  return team ? team.replace(/^0*(\d+)$/, "Team $1") : null;
}

function fromList(row: ListedResult, record: BoardRecord, part: number, share: Share): TableResult {
  const { cells, contract, declarer, tricks, stated, earned } = row;
  const [ns, ew] = [cells.get("names_ns"), cells.get("names_ew")];
  const { score, scoreEW, artificial } = scoresOf(stated, earned);
  const isByDirection = teamIn(cells, ["ns"]) !== null;
  return {
    contract,
    declarer,
    tricks,
    score,
    scoreEW,
    artificial,
    given: givenIn(stated),
    multiplicity: Math.max(1, Math.floor(Number(cells.get("multiplicity"))) || 1),
    room: isByDirection ? null : roomNamed(cells.get("room") ?? null),
    round: cells.get("round") ?? tagValue(record, "Round"),
    seating: share({
      part,
      isListed: true,
      section: cells.get("section") ?? tagValue(record, "Section"),
      table: cells.get("table") ?? null,
      numbers: sides(plainNumber(cells.get("pairid_ns")), plainNumber(cells.get("pairid_ew"))),
      players: ns || ew ? { NS: playersIn(ns), EW: playersIn(ew) } : NO_PLAYERS,
      teams: sides(
        teamIn(cells, ["ns", "home"]) ?? tagValue(record, "HomeTeam"),
        teamIn(cells, ["ew", "away", "visit"]) ?? tagValue(record, "VisitTeam"),
      ),
    }),
    carryOver: NO_CARRY_OVER,
  };
}

/** How many tables had a result on a board, or were given a score in place of one. */
export const tablesIn = (results: readonly TableResult[]): number =>
  results.reduce((sum, one) => sum + (isCounted(one) ? one.multiplicity : 0), 0);

/** Programs fill the row of a board that was not played with zeros, and give 0% to a missing pair. */
const isCounted = ({ score, artificial, given }: TableResult): boolean =>
  score !== null ||
  (artificial
    ? artificial.NS !== 0 && artificial.EW !== 0
    : Object.values(given ?? {}).some((points) => points?.NS || points?.EW));
