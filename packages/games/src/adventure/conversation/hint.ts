import type { Advice } from "@parlor/core";
import type { Adventure } from "../adventure.ts";
import { INTERPRETERS } from "../interpreters.ts";
import { type AdventureTable, leaveOpen, pendingAt } from "./dialogue.ts";

/**
 * A lost game is told at once. Otherwise the author's nudges come first, each plainer than the last,
 * and then the search's next step.
 */
export function wordHint(table: AdventureTable, advice: Advice<Adventure>): string {
  const { format, position } = table.playthrough.state;
  const open = pendingAt(table);
  const given = open?.kind === "hinted" ? open.count : 0;
  const nudges = advice.canWin === false ? [] : INTERPRETERS[format].nudges(position);
  const hints = advice.canWin === undefined && nudges.length > 0 ? nudges : [...nudges, advice.why];
  if (hints.length > 1) leaveOpen(table, { kind: "hinted", count: given + 1 });
  if (given + 1 < hints.length) return `${hints[given]} (Ask again for a plainer one.)`;
  return hints.at(-1) ?? advice.why;
}
