// The command line declares its flags with these, so this file must stay quick to load.

/** What choices are ranked by. */
export type Ranking = "imps" | "matchpoints";
export const RANKINGS: readonly Ranking[] = ["imps", "matchpoints"];

export const USUAL_LAYOUTS = 500;
export const MOST_LAYOUTS = 100_000;
export const USUAL_SEED = "parlor";
