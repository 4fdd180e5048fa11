import type { World } from "@parlor/core/adventure";
import {
  type Action,
  ANY,
  commandOf,
  type Deed,
  verbFor,
  type WorldCommand,
} from "@parlor/core/adventure/internal";
import type { CellRange } from "../search/machine.ts";
import { rangesOf } from "./ranges.ts";
import { type Relevance, relevanceOf } from "./relevance.ts";
import { rolesOf, type ThingRole, waitDeedOf } from "./roles.ts";
import { leavesOf, loopholesIn } from "./static-analysis.ts";
import { TriggerPatterns } from "./trigger-patterns.ts";

/**
 * The command by which a player does a deed, or `null` if no words mean it. One of two things that
 * are called alike may be out of reach of any words, or in reach only of a list of both.
 */
export type CommandFor = (cells: ArrayLike<number>, deed: Deed) => WorldCommand | null;

/** As if the player could point. */
const pointing: CommandFor = (_, { verb, first, second }) => commandOf(verb, first, second);

/** All that is worked out about a world before any search of it. */
export interface WorldAnalysis extends Relevance {
  /** With every rule, where `world` has only those that matter. */
  readonly wholeWorld: World;
  readonly roles: readonly ThingRole[];
  readonly loose: readonly number[];
  readonly ranges: readonly CellRange[];
  readonly waitDeed: Deed | null;
  readonly patterns: TriggerPatterns;
  readonly hasChance: boolean;
  readonly commandFor: CommandFor;
  verb(action: Action): number;
}

const analyses = new WeakMap<World, WorldAnalysis>();

export function analysisOf(wholeWorld: World, commandFor: CommandFor = pointing): WorldAnalysis {
  const analysis = analyses.get(wholeWorld) ?? analyse(wholeWorld);
  analyses.set(wholeWorld, analysis);
  return { ...analysis, commandFor };
}

function analyse(wholeWorld: World): WorldAnalysis {
  const relevance = relevanceOf(wholeWorld);
  const { world, changers, rules } = relevance;
  const waitDeed = waitDeedOf(relevance);
  const roles = rolesOf(relevance, waitDeed !== null);
  const places = new Set(world.things.map(({ placeCell }) => placeCell));
  const patterns = new TriggerPatterns(world, changers, (cell) => !places.has(cell));
  for (const deed of loopholesIn(world, rules)) patterns.add(deed);
  // Where every bare verb does something, any other deed might be the way to let a turn pass.
  if (!waitDeed)
    for (const verb of world.verbs.keys()) patterns.add({ verb, first: ANY, second: ANY });
  const verbs = new Map(world.verbs.map(({ action }) => [action, verbFor(world, action)]));
  return {
    ...relevance,
    wholeWorld,
    roles,
    loose: [...roles.keys()].filter((thing) => roles[thing]?.kind === "loose"),
    ranges: rangesOf(relevance, roles),
    waitDeed,
    patterns,
    commandFor: pointing,
    hasChance: world.rules.some(
      ({ test }, rule) => rules.has(rule) && leavesOf(test).some(({ kind }) => kind === "chance"),
    ),
    verb: (action) => verbs.get(action) ?? ANY,
  };
}

/** Whether luck can make any difference to winning. */
export const chanceMatters = (world: World): boolean => analysisOf(world).hasChance;
