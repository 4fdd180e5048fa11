import type { Rule } from "../../bidding/system.ts";

/** Acol and 2/1 both make this raise where the Yellow Card bids 3NT. */
export const FORCING_MINOR_RAISE: Rule = {
  name: "Forcing raise",
  id: "three-notrump-with-fit",
  call: "4x",
  if: "not major x, not passed hand",
  shows: "13+ hcp, 4+ x",
  force: "game",
  agrees: "x",
  says: "Support for {x}, enough for game, and no other suit to bid.",
};
