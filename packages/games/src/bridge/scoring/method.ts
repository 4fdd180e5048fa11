import type { Doubt, Method } from "./session.ts";

export const METHOD_NAMES: Readonly<Record<Method, string>> = {
  matchpoints: "matchpoints",
  "cross-imps": "cross-IMPs",
  butler: "Butler IMPs",
  imps: "IMPs",
  bam: "board-a-match",
  total: "total points",
};

/** A method, with the modifiers of PBN 2.1, 3.4.12. */
export interface Scoring {
  readonly method: Method;
  /** Matchpoints for beating a table: 2, or 1 in North America. */
  readonly win: number;
  /** Whether a board with fewer results is brought up to the others' top, by Neuberg's formula. */
  readonly isFactored: boolean;
  /** What a board's sum of cross-IMPs is divided by. */
  readonly per: "board" | "score" | "comparison";
  /** How many scores at each end are left out of Butler's datum. */
  readonly dropped: number;
}

/** The most particular first, since a modifier follows `IMP`. */
const SPELLINGS: readonly (readonly [Method, RegExp])[] = [
  ["butler", /butler|datum|bastille/i],
  ["cross-imps", /cross|\bx-?imp|cavendish|imps?[ _-]?pairs/i],
  ["bam", /\bbam\b|board.?a.?match|point.?a.?board|\bpab\b/i],
  ["imps", /\bimp|\bteams?\b|\bvps?\b/i],
  ["matchpoints", /\b(old)?mp[s12]?\b|match.?point|neuberg|^pairs$/i],
  ["total", /total|aggregate|rubber|chicago/i],
];

export const methodNamed = (text: string): Method | null =>
  SPELLINGS.find(([, spelling]) => spelling.test(text))?.[0] ?? null;

export const isMethodName = (text: string): boolean => methodNamed(text) !== null;

/** What the results themselves show of the event. */
export interface SessionShape {
  /** The most on any board. */
  readonly tables: number;
  /** The file names teams or rooms. */
  readonly hasTeams: boolean;
  /** Two tables, at which nobody changes opponents. */
  readonly couldBeMatch: boolean;
  /** The kind of points that the file gives for itself. */
  readonly given: "imps" | "matchpoints" | null;
}

function fit(
  named: Method | null,
  { hasTeams, couldBeMatch, given }: SessionShape,
  isChosen: boolean,
): Method {
  const isMatch = hasTeams || couldBeMatch;
  const method = named ?? (hasTeams ? "imps" : (given ?? (isMatch ? "imps" : "matchpoints")));
  if (method === "imps") return isMatch ? "imps" : "cross-imps";
  if (method === "bam") return isMatch ? "bam" : "matchpoints";
  // Between teams, matchpoints are board-a-match.
  return method === "matchpoints" && hasTeams && !isChosen ? "bam" : method;
}

function doubtOf(stated: readonly string[], method: Method, shape: SessionShape): Doubt[] {
  const doubt = (message: string, isFatal: boolean): Doubt[] => [
    { message, option: "method", isFatal },
  ];
  const quoted = stated
    .slice(0, 3)
    .map((text) => `"${text.slice(0, 30)}"`)
    .join(" and ");
  const methods = new Set(
    stated.filter(isMethodName).map((text) => fit(methodNamed(text), shape, false)),
  );
  if (methods.size > 1) return doubt(`the boards differ in their Scoring: ${quoted}`, true);
  if (methods.size === 1) return [];
  const taken = `so it is scored by ${METHOD_NAMES[method]}`;
  if (stated.length > 0)
    return doubt(`the file's Scoring, ${quoted}, is not known, ${taken}`, false);
  const isGuess = method === "matchpoints" && shape.given === null;
  return isGuess ? doubt(`the file does not give its Scoring, ${taken}`, false) : [];
}

/** `stated` has each different value of the file's Scoring tags. */
export function chooseScoring(
  chosen: string | undefined,
  stated: readonly string[],
  shape: SessionShape,
): { scoring: Scoring; doubts: Doubt[] } {
  const text = chosen ?? stated.find(isMethodName) ?? "";
  const isAlone = shape.tables < 2 && chosen === undefined;
  const method = isAlone ? "total" : fit(methodNamed(text), shape, chosen !== undefined);
  const [, extremes = 0] = /butler-(\d+)/i.exec(text) ?? [];
  const scoring: Scoring = {
    method,
    win: /\bmp2\b/i.test(text) ? 1 : 2,
    isFactored: method !== "matchpoints" || !/no.?neuberg/i.test(chosen ?? stated.join()),
    per: /cross1/i.test(text) ? "score" : /cross2/i.test(text) ? "comparison" : "board",
    dropped: /median/i.test(text) ? Infinity : Math.ceil(Number(extremes) / 2),
  };
  if (chosen === undefined)
    return { scoring, doubts: isAlone ? [] : doubtOf(stated, method, shape) };
  if (!isMethodName(chosen))
    return {
      scoring,
      doubts: [{ message: `"${chosen}" is not a method`, option: "method", isFatal: true }],
    };
  const message = "no board was played twice, so there is nothing to compare";
  const isHopeless = shape.tables < 2 && method !== "total" && shape.given === null;
  return { scoring, doubts: isHopeless ? [{ message, option: "method", isFatal: true }] : [] };
}
