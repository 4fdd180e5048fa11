import type { World } from "@parlor/core/adventure";
import { type Action, ANY, type Deed, verbFor } from "@parlor/core/adventure/internal";
import type { CellRange } from "../search/machine.ts";
import { Patterns } from "./patterns.ts";
import { rangesOf } from "./ranges.ts";
import { leavesOf, loopholesIn } from "./reading.ts";
import { type Relevance, relevanceOf } from "./relevance.ts";
import { pastimeOf, type Role, rolesOf } from "./roles.ts";

/** All that is worked out about a world before any search of it. */
export interface Survey extends Relevance {
  /** With every rule, where `world` has only those that matter. */
  readonly wholeWorld: World;
  readonly roles: readonly Role[];
  readonly loose: readonly number[];
  readonly ranges: readonly CellRange[];
  readonly pastime: Deed | null;
  readonly patterns: Patterns;
  readonly hasChance: boolean;
  verb(action: Action): number;
}

const surveys = new WeakMap<World, Survey>();

export function surveyOf(wholeWorld: World): Survey {
  const survey = surveys.get(wholeWorld) ?? conduct(wholeWorld);
  surveys.set(wholeWorld, survey);
  return survey;
}

function conduct(wholeWorld: World): Survey {
  const relevance = relevanceOf(wholeWorld);
  const { world, doers, rules } = relevance;
  const pastime = pastimeOf(relevance);
  const roles = rolesOf(relevance, pastime !== null);
  const places = new Set(world.things.map(({ placeCell }) => placeCell));
  const patterns = new Patterns(world, doers, (cell) => !places.has(cell));
  for (const deed of loopholesIn(world, rules)) patterns.add(deed);
  // Where every bare verb does something, any other deed might be the way to let a turn pass.
  if (!pastime)
    for (const verb of world.verbs.keys()) patterns.add({ verb, first: ANY, second: ANY });
  const verbs = new Map(world.verbs.map(({ action }) => [action, verbFor(world, action)]));
  return {
    ...relevance,
    wholeWorld,
    roles,
    loose: [...roles.keys()].filter((thing) => roles[thing]?.kind === "loose"),
    ranges: rangesOf(relevance, roles),
    pastime,
    patterns,
    hasChance: world.rules.some(
      ({ test }, rule) => rules.has(rule) && leavesOf(test).some(({ kind }) => kind === "chance"),
    ),
    verb: (action) => verbs.get(action) ?? ANY,
  };
}

/** Whether luck can make any difference to winning. */
export const chanceMatters = (world: World): boolean => surveyOf(world).hasChance;
