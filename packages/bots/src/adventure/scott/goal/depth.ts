import type { ScottTables } from "@parlor/core/adventure";
import { startingScottCells } from "@parlor/core/adventure/internal";
import { RelaxedPlanner } from "../../search/relaxed-plan.ts";
import { occurrencesOf } from "../actions.ts";
import { movesOf } from "../moves.ts";
import { canBeRelaxed, RelaxedRules } from "../relaxed/relaxed-rules.ts";
import { type Ending, textOf } from "./endings.ts";

/** An ending that comes sooner than this is more likely a trap than the point of the game. */
const LEAST_DEPTH = 10;
/** The win may be this much shallower than the deepest death, since depths are rough. */
const SHARE_OF_DEEPEST = 0.5;

/** Roughly how many turns each action lies from the start; 0 if it can never fire. */
function depthsOf(tables: ScottTables, actions: readonly number[]): number[] {
  const moves = movesOf(tables);
  if (!canBeRelaxed(tables, moves)) return actions.map(() => 0);
  const occurrences = occurrencesOf(tables, "random");
  const relaxed = new RelaxedRules(tables, {
    moves,
    occurrences,
    canFire: () => true,
    canGet: () => true,
  });
  const nodes = actions.map((action) => relaxed.fired(action));
  relaxed.facts.connect();
  const planner = new RelaxedPlanner(relaxed.facts.relaxedGraph.nodes, nodes);
  planner.run(Int32Array.from(startingScottCells(tables)));
  return nodes.map((node) => (planner.isReached(node) ? planner.stepsTo([node]) : 0));
}

/** The endings that the game leads up to and that show no sign of a loss, if they all say one thing. */
export function deepestEndings(tables: ScottTables, endings: readonly Ending[]): Ending[] {
  if (!endings.some(({ verdict }) => verdict === "mixed" || verdict === "neutral")) return [];
  const depths = depthsOf(
    tables,
    endings.map(({ action }) => action),
  );
  const least = Math.max(LEAST_DEPTH, SHARE_OF_DEEPEST * Math.max(...depths));
  const deepOnes = (tone: Ending["verdict"]): Ending[] =>
    endings.filter(({ verdict }, at) => verdict === tone && (depths[at] ?? 0) >= least);
  const deep = deepOnes("mixed").length > 0 ? deepOnes("mixed") : deepOnes("neutral");
  const texts = new Set(deep.map(({ messages }) => textOf(tables, messages).trim()));
  return texts.size === 1 && !texts.has("") ? deep : [];
}
