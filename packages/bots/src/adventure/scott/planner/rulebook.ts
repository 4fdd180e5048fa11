// A game's actions, compiled for a planner that decides for itself what the player carries.

import type { ScottTables } from "@parlor/core/adventure";
import { SCOTT_CELL, SCOTT_PLACE, SCOTT_VERB } from "@parlor/core/adventure/internal";
import {
  actionsAt,
  chainOf,
  effectsOf,
  isIdle,
  isOutput,
  itemCell,
  movableItems,
} from "../actions.ts";
import type { ScottGoal } from "../goal/goal.ts";
import type { ScottMachine } from "../machine.ts";
import type { ScottSearchMove } from "../moves.ts";
import { type Counter, counterAt, countersOf } from "./counters.ts";
import { answersThatMatter, matters, relevantCells } from "./relevance.ts";
import { type Rule, type Test, testOf } from "./rule.ts";

/** An item that the player can pick up, and the moves that do so and put it down, or -1. */
export interface Portable {
  readonly cell: number;
  readonly get: number;
  readonly drop: number;
  readonly isTreasure: boolean;
}

export interface Rulebook {
  readonly tables: ScottTables;
  readonly goal: ScottGoal;
  readonly moves: readonly ScottSearchMove[];
  /** The move that only lets a turn pass. */
  readonly wait: number;
  /** By move, in the order that they are tried. */
  readonly answers: readonly (readonly Rule[])[];
  readonly occurrences: readonly Rule[];
  /** By cell. */
  readonly portables: ReadonlyMap<number, Portable>;
  readonly counters: readonly Counter[];
  /** The cells of the flags and items that can bear on a win. */
  readonly relevant: ReadonlySet<number>;
  /** Those of them that can change, and are not portable. */
  readonly scenery: readonly number[];
}

function portablesOf({ tables, moves }: ScottMachine): Map<number, Portable> {
  function moveFor(item: number, verb: number, deeds: readonly string[]): number {
    const byWord = moves.findIndex(
      (move) => move.command.verb === verb && move.items.includes(item),
    );
    if (byWord !== -1) return byWord;
    return moves.findIndex(
      ({ command, actions, parts }) =>
        !parts &&
        command.verb === verb &&
        actionsAt(tables, actions).some(({ effects }) =>
          effects.some(({ deed, first }) => deeds.includes(deed) && first === item),
        ),
    );
  }
  const all = tables.items.map(({ isTreasure }, item) => ({
    cell: itemCell(item),
    get: moveFor(item, SCOTT_VERB.get, ["get", "forceGet"]),
    drop: moveFor(item, SCOTT_VERB.drop, ["drop"]),
    isTreasure: isTreasure && tables.treasuresNeeded > 0,
  }));
  return new Map(all.filter(({ get }) => get !== -1).map((each) => [each.cell, each]));
}

/** The cells of the items that the player starts with or that actions hand over. */
const handedCells = (tables: ScottTables): number[] =>
  [
    ...tables.items.flatMap(({ start }, item) => (start === SCOTT_PLACE.carried ? item : [])),
    ...effectsOf(tables).flatMap(({ deed, first }) =>
      deed === "get" || deed === "forceGet" ? first : [],
    ),
  ].map(itemCell);

export function rulebookOf(machine: ScottMachine): Rulebook {
  const { tables, goal, moves } = machine;
  const portables = portablesOf(machine);
  const movable = movableItems(tables);
  const isLoose = ({ kind, cell }: Test): boolean =>
    kind === "laden" || (kind !== "range" && portables.has(cell));

  function ruleOf(ordinal: number, head: number = ordinal): Rule {
    const isSequel = ordinal !== head;
    const { verb = 0, noun = 0, conditions = [], effects = [] } = tables.actions[ordinal] ?? {};
    const tests = conditions.map((condition) => testOf(tables, condition));
    const kept = effects.filter((effect) => !isOutput(effect, []));
    const says = effects.some(
      ({ deed, first }) => deed === "message" && goal.messages.includes(first),
    );
    const wins = says || goal.endings.includes(ordinal);
    const has = (deed: string): boolean => kept.some((effect) => effect.deed === deed);
    const chain = isSequel ? [] : chainOf(tables, ordinal).slice(1);
    return {
      ordinal,
      chance: verb === 0 && !isSequel ? noun : 100,
      loose: tests.filter(isLoose),
      fixed: tests.filter((test) => !isLoose(test)),
      wins,
      isFatal: !wins && !has("score") && (has("die") || has("end")),
      isAnswer: verb !== 0,
      effects: kept,
      counter: counterAt(tables, head, ordinal),
      sequels: chain.map((next) => ruleOf(next, head)).filter((sequel) => !sequel.isIdle),
      isIdle: !wins && (isSequel ? kept.length === 0 : isIdle(tables, ordinal, goal.messages)),
    };
  }

  const allAnswers = moves.map(({ actions, items, parts }) => ({
    rules: (parts ? [] : actions).map((ordinal) => ruleOf(ordinal)),
    hasDefault: items.length > 0,
  }));
  const allOccurrences = (tables.actionsByVerb[0] ?? []).map((ordinal) => ruleOf(ordinal));
  const treasures = tables.items.flatMap(({ isTreasure }, item) =>
    isTreasure ? itemCell(item) : [],
  );
  const relevant = relevantCells(treasures, allOccurrences, allAnswers);
  // Whatever can be carried takes up room, so the rules that move it are played even so.
  const played = relevantCells(
    [...relevant, ...portables.keys(), ...handedCells(tables)],
    allOccurrences,
    allAnswers,
  );
  return {
    tables,
    goal,
    moves,
    wait: Math.max(0, machine.candidates.wait),
    answers: allAnswers.map(({ rules, hasDefault }) =>
      answersThatMatter(rules, hasDefault, played).map((rule) => ({
        ...rule,
        isIdle: !matters(rule, played),
      })),
    ),
    occurrences: allOccurrences.filter((rule) => matters(rule, played)),
    portables,
    counters: countersOf(tables),
    relevant,
    scenery: [...relevant].filter(
      (cell) =>
        !portables.has(cell) && (cell < SCOTT_CELL.items || movable.has(cell - SCOTT_CELL.items)),
    ),
  };
}
