import { type BySide, type Seat, type Side, sideOf } from "@parlor/core/bridge";
import { bySide } from "@parlor/core/bridge/internal";
import { type BoardRecord, tagValue } from "./record.ts";

/** A row of a ScoreTable, by column name in lower case. */
export type Cells = ReadonlyMap<string, string>;

/** Law 12C2, as a percentage: 60 is average plus, 50 average and 40 average minus. */
export type Artificial = BySide<number | null>;

/** What a file says that a table scored, whatever its contract and tricks come to. */
export interface StatedScores {
  /** Each side's own. They do not balance where the director split the score. */
  readonly scores: BySide<number> | null;
  /** `null` for a side that keeps its score. */
  readonly artificial: Artificial | null;
  readonly percentages: BySide<number> | null;
  readonly matchpoints: BySide<number | null> | null;
  readonly imps: BySide<number> | null;
}

const AVERAGES: Readonly<Record<string, number>> = { "+": 60, "=": 50, "": 50, "-": 40 };
const AVERAGE = /^\^?A(?:V|VE|VG|VERAGE)?\s*([+=-]?)$/i;
/** Both sides' in one word, North-South's first: BBO's `A+-`, or `A6040`. */
const AVERAGE_FOR_BOTH = /^A(?:V|VE|VG)?(?:([+=-])([+=-])|(\d0)(\d0))$/i;

function numberIn(text: string | undefined): number | null {
  const [, digits] = /^\^?([+-]?\d{1,9}(?:[.,]\d*)?)\s*%?$/.exec(text ?? "") ?? [];
  return digits === undefined ? null : Number(digits.replace(",", ".")) + 0;
}

function percentageIn(text = ""): number | null {
  const [, sign] = AVERAGE.exec(text) ?? [];
  if (sign !== undefined) return AVERAGES[sign] ?? null;
  // No contract scores 40 or 60.
  return /%$|^\^[46]0$/.test(text) ? numberIn(text) : null;
}

function artificialForBoth(text = ""): Artificial | null {
  const [whole, first, second, ns, ew] = AVERAGE_FOR_BOTH.exec(text) ?? [];
  if (whole)
    return { NS: AVERAGES[first ?? "?"] ?? Number(ns), EW: AVERAGES[second ?? "?"] ?? Number(ew) };
  const halves = text.split("/").map((half) => percentageIn(half.trim()) ?? numberIn(half.trim()));
  const [NS = null, EW = null] = halves;
  const isShare = (half: number | null): boolean => half !== null && half >= 0 && half <= 100;
  return halves.length === 2 && halves.every(isShare) ? { NS, EW } : null;
}

/** A side whose figure is not given has what the other leaves of `total`. */
function balanced({ NS, EW }: BySide<number | null>, total: number): BySide<number> | null {
  if (NS !== null) return { NS, EW: EW ?? total - NS };
  return EW === null ? null : { NS: total - EW, EW };
}

const column = (cells: Cells, name: string): BySide<string | undefined> => ({
  NS: cells.get(`${name}_ns`),
  EW: cells.get(`${name}_ew`),
});

const numbersIn = (texts: BySide<string | undefined>): BySide<number | null> =>
  bySide((side) => numberIn(texts[side]));

function artificialIn(cells: Cells, earned: number | null): Artificial | null {
  const [scores, percentages] = [column(cells, "score"), column(cells, "percentage")];
  const areMarked = [scores.NS, scores.EW].every((text) => /^\^(100|\d?\d)$/.test(text ?? ""));
  if (areMarked && earned === null) return numbersIn(scores);
  const both =
    artificialForBoth(scores.NS ?? scores.EW) ?? artificialForBoth(cells.get("contract"));
  if (both) return both;
  const given = bySide(
    (side) =>
      percentageIn(scores[side]) ??
      (/^[\^A]/i.test(percentages[side] ?? "")
        ? (numberIn(percentages[side]) ?? percentageIn(percentages[side]))
        : null),
  );
  const isAverage = given.NS !== null || given.EW !== null;
  const keepsScore = (side: Side): boolean =>
    given[side] === null && numberIn(scores[side]) !== null;
  if (isAverage && (keepsScore("NS") || keepsScore("EW"))) return given;
  const stated = numbersIn(percentages);
  if (isAverage)
    return balanced(
      bySide((side) => given[side] ?? stated[side]),
      100,
    );
  const inContract = percentageIn(cells.get("contract"));
  return inContract === null ? null : balanced({ ...stated, NS: stated.NS ?? inContract }, 100);
}

function scoresIn(cells: Cells, earned: number | null): BySide<number> | null {
  const texts = column(cells, "score");
  const { NS, EW } = bySide((side) => {
    if (/^pass/i.test(texts[side] ?? "")) return 0;
    return percentageIn(texts[side]) === null ? numberIn(texts[side]) : null;
  });
  // Some programs write North-South's score in East-West's column, or one figure in both.
  const isMisplaced = earned !== null && (NS === null ? earned < 0 && EW === earned : NS === EW);
  if (isMisplaced && Math.abs(EW ?? 0) === Math.abs(earned)) return { NS: earned, EW: 0 - earned };
  // Beside another figure, a 0 stands for an empty cell.
  return balanced({ NS: NS === 0 && EW ? null : NS, EW: EW === 0 && NS ? null : EW }, 0);
}

/** `earned` is North-South's score by the contract and tricks, where those are known. */
export function readStatedScores(cells: Cells, earned: number | null): StatedScores {
  const matchpoints = numbersIn(column(cells, "mp"));
  return {
    scores: scoresIn(cells, earned),
    artificial: artificialIn(cells, earned),
    percentages: balanced(numbersIn(column(cells, "percentage")), 100),
    matchpoints: matchpoints.NS === null && matchpoints.EW === null ? null : matchpoints,
    imps: balanced(numbersIn(column(cells, "imp")), 0),
  };
}

const NOTHING_STATED = readStatedScores(new Map(), null);
const COLUMNS_BY_TAG = Object.entries({
  Score: "score",
  ScoreIMP: "imp",
  ScoreMP: "mp",
  ScorePercentage: "percentage",
});
const SIDED = /\b(N[-/]?S|E[-/]?W|[NESW](?=[\s:]))\s*:?\s*(\S+)/gi;

/** The same from a record's Score, ScoreIMP, ScoreMP and ScorePercentage tags. */
export function statedInTags(
  record: BoardRecord,
  declarer: Seat | null,
  earned: number | null,
): StatedScores {
  const cells = new Map<string, string>();
  for (const [tag, name] of COLUMNS_BY_TAG) {
    const text = tagValue(record, tag);
    if (text === null) continue;
    const sided = [...text.matchAll(SIDED)];
    for (const [, side = "", figure = ""] of sided)
      cells.set(`${name}_${/^[NS]/i.test(side) ? "ns" : "ew"}`, figure);
    if (sided.length > 0) continue;
    // A bare figure is declarer's by the standard, but some programs write North-South's.
    const isOurs =
      !declarer || sideOf(declarer) === "NS" || (tag === "Score" && numberIn(text) === earned);
    cells.set(`${name}_${isOurs ? "ns" : "ew"}`, text);
  }
  return cells.size > 0 ? readStatedScores(cells, earned) : NOTHING_STATED;
}
