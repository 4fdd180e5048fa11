import { START } from "../problem.ts";
import { type BoardRecord, finding, hasError, type Reading } from "./record/record.ts";

const MOST_HELD = 1000;
const WARNINGS_SHOWN = 3;
const RESULT_TAGS = ["Score", "ScoreTable", "TotalScoreTable"];

const hasContent = ({ deal, auction, contract, play, tricks, tags }: BoardRecord): boolean =>
  Boolean(deal || auction?.calls.length || contract || play?.tricks.length) ||
  tricks !== null ||
  tags.some(({ name }) => RESULT_TAGS.includes(name));

/**
 * Holds back what comes before the first board, such as an event's tags. If no board follows, they
 * were only something that looks like a board file, and the file fails.
 */
export class Preamble {
  #held: Reading[] | null = [];

  /** In PBN a number alone makes a board, which may inherit the rest. */
  pass(readings: Reading[], isNumberEnough: boolean): Reading[] {
    const held = this.#held;
    if (!held) return readings;
    const isBoard = ({ record, findings }: Reading): boolean =>
      record ? hasContent(record) || (isNumberEnough && record.board !== null) : hasError(findings);
    if (readings.some(isBoard)) {
      this.#held = null;
      return [...held, ...readings];
    }
    const early: Reading[] = [];
    for (const reading of readings)
      if (held.push(reading) > MOST_HELD) early.push(...held.splice(0));
    return early;
  }

  end(): Reading[] {
    if (!this.#held) return [];
    const warnings = this.#held.flatMap(({ findings }) => findings).slice(0, WARNINGS_SHOWN);
    const failure = finding("error", START, "there are no boards in it");
    return [{ record: null, findings: [...warnings, failure] }];
  }
}
