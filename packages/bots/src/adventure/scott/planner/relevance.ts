// Much of a game is flags and scenery that only decide what is printed. A planner is spared them.

import {
  SCOTT_CELL,
  SCOTT_FLAG,
  SCOTT_LAMP,
  type ScottEffect,
  scottFlagCell,
} from "@parlor/core/adventure/internal";
import { itemCell } from "../actions.ts";
import type { Rule } from "./rule.ts";

/** The flags and items that an effect writes, or `null` if it changes something else. */
function cellsWritten({ deed, first, second }: ScottEffect): number[] | null {
  if (deed === "setFlag" || deed === "clearFlag") return [scottFlagCell(first)];
  if (deed === "swapItems") return [itemCell(first), itemCell(second)];
  return ["get", "forceGet", "drop", "put", "putWith"].includes(deed) ? [itemCell(first)] : null;
}

const touches = (effect: ScottEffect, cells: ReadonlySet<number>): boolean =>
  cellsWritten(effect)?.some((cell) => cells.has(cell)) ?? true;

/** Whether a rule or its sequels can win, or change anything but irrelevant flags and items. */
export const matters = (rule: Rule, relevant: ReadonlySet<number>): boolean =>
  rule.wins ||
  rule.effects.some((effect) => touches(effect, relevant)) ||
  rule.sequels.some((sequel) => matters(sequel, relevant));

/** What is needed of a list of answers: a refusal matters only if it stands in the way of something. */
export function answersThatMatter(
  rules: readonly Rule[],
  hasDefault: boolean,
  relevant: ReadonlySet<number>,
): Rule[] {
  return rules.slice(
    0,
    hasDefault ? rules.length : rules.findLastIndex((rule) => matters(rule, relevant)) + 1,
  );
}

/** The cells that can bear on a win, starting from these. */
export function relevantCells(
  known: readonly number[],
  occurrences: readonly Rule[],
  answers: readonly { readonly rules: readonly Rule[]; readonly hasDefault: boolean }[],
): Set<number> {
  const relevant = new Set(known);
  function heed(rule: Rule): void {
    for (const { cell } of [...rule.fixed, ...rule.loose])
      if (cell >= SCOTT_CELL.flags) relevant.add(cell);
    for (const effect of rule.effects) {
      const { deed, first, second } = effect;
      if ((deed !== "swapItems" && deed !== "putWith") || !touches(effect, relevant)) continue;
      relevant.add(itemCell(first)).add(itemCell(second));
    }
    for (const sequel of rule.sequels) if (matters(sequel, relevant)) heed(sequel);
  }
  for (let size = -1; size < relevant.size; ) {
    size = relevant.size;
    if (relevant.has(scottFlagCell(SCOTT_FLAG.lightOut))) relevant.add(itemCell(SCOTT_LAMP));
    for (const rule of occurrences) if (matters(rule, relevant)) heed(rule);
    for (const { rules, hasDefault } of answers)
      answersThatMatter(rules, hasDefault, relevant).forEach(heed);
  }
  return relevant;
}
