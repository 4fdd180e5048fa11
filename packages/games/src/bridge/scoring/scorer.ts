import { SIDES } from "@parlor/core/bridge/internal";
import { type BoardRecord, tagValue } from "@parlor/parsers/bridge";
import { BoardGatherer, type Sheet } from "./boards.ts";
import { chooseScoring, methodNamed, type SessionShape } from "./method.ts";
import { Numbering } from "./numbering.ts";
import { createPairFinder, hasTwoFields, inTwoFields, type PairFinder } from "./pairs.ts";
import { scorePairs } from "./pairs-event.ts";
import { dropRepeats, findSections, isRobot } from "./repeats.ts";
import { withTeamsFromNumbers } from "./rooms.ts";
import type { Doubt, ScoringOptions, SessionScores, Traveller } from "./session.ts";
import { type TableResult, tablesIn } from "./table-result.ts";
import { scoreTeams } from "./teams-event.ts";

/** Takes records one by one, from any number of files, and scores them as one session. */
export class SessionScorer {
  readonly #options: ScoringOptions;
  readonly #boards: BoardGatherer;
  readonly #scorings = new Set<string>();
  #competition = "";

  constructor(options: ScoringOptions = {}) {
    this.#options = options;
    this.#boards = new BoardGatherer(options.combine);
  }

  /** `file` tells the files apart. */
  add(record: BoardRecord, file = 0): void {
    const scoring = tagValue(record, "Scoring");
    if (scoring !== null) this.#scorings.add(scoring);
    this.#competition ||= tagValue(record, "Competition") ?? "";
    this.#boards.add(record, file);
  }

  finish(): SessionScores {
    const { method: chosen, movement, combine } = this.#options;
    const stated = [...this.#scorings];
    const named = methodNamed(chosen ?? stated[0] ?? "");
    const gathered = this.#boards.finish();
    const isForTeams = /team/i.test(`${this.#competition} ${chosen}`) || named === "bam";
    const sheets = (isForTeams && withTeamsFromNumbers(gathered)) || gathered;
    const found = combine
      ? { areSections: combine === "sections", doubts: [] }
      : findSections(sheets);
    const repeats = dropRepeats(sheets, found.areSections);
    const { listings } = this.#boards;
    const numbering = new Numbering(sheets, listings, found.areSections, movement);
    const pairsAt = createPairFinder(sheets, listings, numbering);
    const shape = shapeOf(
      sheets,
      pairsAt,
      /pair|individ/i.test(this.#competition),
      named === "matchpoints",
    );
    const { scoring, ...choice } = chooseScoring(chosen, stated, shape);
    const { method } = scoring;
    const doubts = [...found.doubts, ...choice.doubts, ...repeats];

    if (
      method === "imps" ||
      method === "bam" ||
      (method === "total" && shape.hasTeams && shape.tables > 1)
    ) {
      const teams = scoreTeams(sheets, pairsAt, method);
      return { method, travellers: teams.travellers, doubts: [...doubts, ...teams.doubts] };
    }
    const isIndividual = /individ/i.test(this.#competition);
    const isMitchell = !movement && method !== "total" && hasTwoFields(sheets, listings, pairsAt);
    const travellers = scorePairs(sheets, isMitchell ? inTwoFields(pairsAt) : pairsAt, {
      scoring,
      tables: shape.tables,
      isIndividual,
    });
    return { method, travellers, doubts: [...doubts, ...travellers.flatMap(playedTwice)] };
  }
}

function shapeOf(
  sheets: readonly Sheet[],
  pairsAt: PairFinder,
  isForPairs: boolean,
  isMatchpoints: boolean,
): SessionShape {
  const tables = sheets.reduce((most, { results }) => Math.max(most, tablesIn(results)), 0);
  const any = (holds: (result: TableResult) => unknown): boolean =>
    sheets.some(({ results }) => results.some(holds));
  const opponents = new Map<string | undefined, string | undefined>();
  function hasMoved(result: TableResult): boolean {
    const { NS, EW } = pairsAt(result);
    if (!NS || !EW) return false;
    const met = [opponents.get(NS.id) ?? EW.id, opponents.get(EW.id) ?? NS.id];
    opponents.set(NS.id, EW.id).set(EW.id, NS.id);
    return met[0] !== EW.id || met[1] !== NS.id;
  }
  const hasRooms = (tables <= 2 || !isMatchpoints) && any(({ room }) => room === "Closed");
  const hasMatchpoints = any(({ given }) => given?.percentages ?? given?.matchpoints);
  return {
    tables,
    hasTeams: !isForPairs && (hasRooms || any(({ seating: { teams } }) => teams.NS && teams.EW)),
    couldBeMatch: !isForPairs && tables === 2 && !any(hasMoved),
    given: hasMatchpoints ? "matchpoints" : any(({ given }) => given?.imps) ? "imps" : null,
  };
}

function playedTwice({ board, lines }: Traveller): Doubt[] {
  if (lines.length < 2) return [];
  const seen = new Map<string, string>();
  for (const { entrants } of lines)
    for (const side of SIDES)
      for (const { id, name } of entrants[side]) {
        const earlier = seen.get(id);
        seen.set(id, side);
        if (!earlier || id === side || name.split(/ & | /).some(isRobot)) continue;
        const message = `${name} has two results on board ${board ?? "?"}, and both count`;
        return [{ message, option: earlier === side ? null : "movement", isFatal: false }];
      }
  return [];
}

/** Gathers records by board and compares their results. */
export function scoreSession(
  records: Iterable<BoardRecord>,
  options: ScoringOptions = {},
): SessionScores {
  const scorer = new SessionScorer(options);
  for (const record of records) scorer.add(record);
  return scorer.finish();
}
