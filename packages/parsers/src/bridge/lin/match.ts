import type { Tag } from "../record/record.ts";

/** What a vugraph file says once, for all of its boards. */
export interface Match {
  readonly tags: readonly Tag[];
  readonly firstBoard: number;
  readonly isTeams: boolean;
  /** Open room and then closed, for each board from the first. */
  readonly results: readonly string[];
  readonly names: readonly string[];
}

export const NO_MATCH: Match = { tags: [], firstBoard: 1, isTeams: false, results: [], names: [] };

export const SCORINGS: Readonly<Record<string, string>> = { I: "IMP", P: "MP", B: "BAM" };

/** The standard has no tags for these. */
export const CARRY_OVER_TAGS = { home: "HomeCarryOver", visit: "VisitCarryOver" } as const;

export const tagsFrom = (values: Readonly<Record<string, string | undefined>>): Tag[] =>
  Object.entries(values)
    .map(([name, value = ""]) => ({ name, value }))
    .filter(({ value }) => value !== "");

/** A comma in the title makes more than nine fields, so they are counted from the scoring letter. */
export function readVugraph(text: string): Match {
  const fields = text.split(",").map((field) => field.trim());
  const isScoring = (field: string, at: number): boolean =>
    at >= 2 && /^[IPB]$/i.test(field) && /^\d*$/.test(fields[at + 1] ?? "");
  const at = Math.max(2, fields.findIndex(isScoring));
  const [stage, scoring = "", first, , home, homeCarry, visit, visitCarry] = fields.slice(at - 1);
  const tags = tagsFrom({
    Event: fields.slice(0, at - 1).join(", "),
    Stage: stage,
    Scoring: SCORINGS[scoring.toUpperCase()],
    HomeTeam: home,
    VisitTeam: visit,
    [CARRY_OVER_TAGS.home]: Number(homeCarry) ? homeCarry : undefined,
    [CARRY_OVER_TAGS.visit]: Number(visitCarry) ? visitCarry : undefined,
  });
  return { ...NO_MATCH, tags, firstBoard: Number(first) || 1, isTeams: /^[IB]$/i.test(scoring) };
}
