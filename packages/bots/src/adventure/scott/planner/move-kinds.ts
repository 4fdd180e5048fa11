// Most moves do the same wherever they are made, so a planner need only try them where it stands.

import { SCOTT_CELL, type ScottEffect, scottFlagCell } from "@parlor/core/adventure/internal";
import { itemCell } from "../actions.ts";
import type { Rule, Test } from "./rule.ts";
import type { Rulebook } from "./rulebook.ts";

export interface MoveKinds {
  /** The flags and fixtures that occurrences test. */
  readonly heeded: readonly number[];
  /** By move, whether it sets something going, so that when it is made can matter. */
  readonly isTimely: readonly boolean[];
  /** By move, whether the room that it is made in can matter. */
  readonly isLocal: readonly boolean[];
}

const withSequels = (rules: readonly Rule[]): Rule[] =>
  rules.flatMap((rule) => [rule, ...rule.sequels]);

const testsRoom = ({ kind, cell }: Test): boolean =>
  kind === "range" ? cell === SCOTT_CELL.room : kind !== "carried";

export function moveKindsOf({
  occurrences,
  answers,
  counters,
  scenery,
  portables,
  moves,
}: Rulebook): MoveKinds {
  const heeded = new Set(
    withSequels(occurrences).flatMap(({ fixed }) => fixed.map(({ cell }) => cell)),
  );
  const hasClock = counters.some(({ isClock }) => isClock);
  const setsGoing = ({ deed, first }: ScottEffect): boolean =>
    (deed === "setCounter" && hasClock) || (deed === "setFlag" && heeded.has(scottFlagCell(first)));
  const marksRoom = ({ deed, first }: ScottEffect): boolean =>
    deed.startsWith("swapRoom") || (deed === "drop" && !portables.has(itemCell(first)));
  const isLocal = ({ fixed, effects }: Rule): boolean =>
    fixed.some(testsRoom) || effects.some(marksRoom) || effects.some(setsGoing);
  const chains = answers.map(withSequels);
  return {
    heeded: scenery.filter((cell) => heeded.has(cell)),
    isTimely: chains.map((rules) => rules.some(({ effects }) => effects.some(setsGoing))),
    isLocal: chains.map((rules, move) => moves[move]?.exit !== null || rules.some(isLocal)),
  };
}
