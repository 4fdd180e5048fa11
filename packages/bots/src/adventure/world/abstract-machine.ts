import {
  CARRIED,
  type Deed,
  entry,
  inside,
  type Luck,
  NONE,
  ROOM_CELL,
  type Test,
} from "@parlor/core/adventure/internal";
import type { Machine } from "../search/machine.ts";
import type { WorldAnalysis } from "./analysis.ts";
import { deedsWorthTrying, keyOf, stowings } from "./candidate-moves.ts";
import { losing } from "./machines.ts";
import { MoveRunner, startOf, statusIn } from "./move-runner.ts";

// Each loose thing multiplies the states by the number of places to drop it in. So here, one that
// the player has had is "unplaced": it is written as carried, and stands for itself in hand or
// lying in any such place. A test of it is answered both ways. Every real state and move is thus
// stood for by one of this machine's, so what this machine cannot reach, no player can.

/** What a move of this machine depends on. */
export interface Preconditions {
  /** Whether it is what happens when the player has every unplaced thing in hand. */
  readonly isReal: boolean;
  /** The unplaced things that must then be in hand. */
  readonly needs: readonly number[];
  /** The loose things that are sure to be in hand after it. */
  readonly heldAfter: readonly number[];
  /** The guarded thing that it tries to pick up from where it was dropped, or `NONE`. */
  readonly fetches: number;
  /** The place that it leaves an unplaced thing in, or `NONE`. */
  readonly stowsIn: number;
  readonly isWait: boolean;
}

export interface AbstractMachine extends Machine {
  preconditionsOf(move: number): Preconditions;
}

export function abstractMachine(
  analysis: WorldAnalysis,
  from: ArrayLike<number>,
  luck: Luck,
): AbstractMachine {
  const { world, roles, loose, ranges } = analysis;
  const { mayDrop } = losing(analysis, null);
  const cellOf = (thing: number): number => entry(world.things, thing).placeCell;
  const preconditions: Preconditions[] = [];
  const moves = new Map<string, number>();
  const asked = new Set<number>();
  let before: Int32Array = startOf(analysis, from);
  let isAssuming = false;

  const isUnplaced = (thing: number): boolean =>
    roles[thing]?.kind === "loose" && before[cellOf(thing)] === CARRIED;

  function assume(test: Test): boolean | undefined {
    if (!("thing" in test) || !isUnplaced(test.thing)) return undefined;
    asked.add(test.thing);
    return isAssuming ? runner.branches.ask() : undefined;
  }
  const runner: MoveRunner = new MoveRunner(world, luck, { suppose: assume });

  function moveFor(these: Preconditions): number {
    const { isReal, needs, heldAfter, fetches, stowsIn, isWait } = these;
    const key = `${isReal} ${needs} ${heldAfter} ${fetches} ${stowsIn} ${isWait}`;
    const move = moves.get(key) ?? preconditions.push(these) - 1;
    moves.set(key, move);
    return move;
  }

  /** Where the deed can lead when the `dropped` things lie near by. `null` if in too many ways. */
  function outcomesOf(deed: Deed, dropped: readonly number[]): AbstractOutcome[] | null {
    const { action, held } = entry(world.verbs, deed.verb);
    const isFromHolder = action === "take" && Boolean(world.things[deed.second]?.holds);
    const placeFor = (thing: number): number =>
      isFromHolder && thing === deed.first ? inside(world, deed.second) : (before[ROOM_CELL] ?? 0);
    const { cells } = runner;
    const outcomes: AbstractOutcome[] = [];
    const wasOut = (thing: number): boolean =>
      !isUnplaced(thing) || dropped.includes(thing) || (held !== null && deed[held] === thing);
    const drop = (): void => {
      for (const thing of dropped) cells[cellOf(thing)] = placeFor(thing);
    };
    const record = (): void => {
      const heldAfter = loose.filter((thing) => cells[cellOf(thing)] === CARRIED && wasOut(thing));
      for (const thing of dropped)
        if (cells[cellOf(thing)] === placeFor(thing)) cells[cellOf(thing)] = CARRIED;
      outcomes.push({ cells: cells.slice(), heldAfter });
    };
    return runner.play(before, deed, record, drop) ? outcomes : null;
  }

  function follow(deed: Deed, visit: AbstractVisitor): boolean {
    const verb = entry(world.verbs, deed.verb);
    const objects = [
      verb.first === "thing" ? deed.first : NONE,
      verb.second === "thing" ? deed.second : NONE,
    ].filter(isUnplaced);
    const tell = (outcomes: readonly AbstractOutcome[], some: Partial<Preconditions>): void => {
      for (const { cells, heldAfter } of outcomes)
        visit(moveFor({ ...UNREAL, heldAfter, ...some }), cells);
    };

    asked.clear();
    isAssuming = false;
    const real = outcomesOf(deed, []);
    isAssuming = true;
    const assumed = asked.size > 0 ? outcomesOf(deed, []) : [];
    if (!real || !assumed) return false;
    const doubtful = assumed.some((one) => real.some((other) => !isSame(one.cells, other.cells)));
    const needs = [...new Set([...objects, ...(doubtful ? asked : [])])];
    // What no words single out may still be done, by a list or a pronoun, but is not counted on.
    const isReal = analysis.commandFor(before, deed)?.isList === false;
    tell(real, { isReal, needs, isWait: deed === analysis.waitDeed });
    if (doubtful) tell(assumed, {});

    // Taking an unguarded thing always works, so it does the same whether it was in hand or not.
    return subsetsOf(objects.filter((thing) => entry(roles, thing).isGuarded)).every((dropped) => {
      const outcomes = outcomesOf(deed, dropped);
      tell(outcomes ?? [], {
        fetches: verb.action === "take" && deed.second === NONE ? deed.first : NONE,
      });
      return outcomes !== null;
    });
  }

  /** Only a careless player stows a thing, so the move is never one to count on. */
  function followStowing(deed: Deed, visit: AbstractVisitor): boolean {
    const cell = cellOf(deed.first);
    return follow(deed, (move, next) => {
      const place = deed.second === NONE ? (before[ROOM_CELL] ?? 0) : inside(world, deed.second);
      const isStowed = next[cell] === place && before[cell] !== place;
      const { heldAfter } = entry(preconditions, move);
      const stowed = isStowed ? next.with(cell, CARRIED) : next;
      visit(moveFor({ ...UNREAL, heldAfter, stowsIn: isStowed ? place : NONE }), stowed);
    });
  }

  return {
    ranges,
    starts: [before],
    status: (cells) => statusIn(world, cells),
    preconditionsOf: (move) => entry(preconditions, move),
    expand(cells, visit) {
      before = cells;
      const fetches = loose
        .filter((thing) => entry(roles, thing).isGuarded && isUnplaced(thing))
        .map((first) => ({ verb: analysis.verb("take"), first, second: NONE }));
      const deeds = [...deedsWorthTrying(analysis, { world, cells }, mayDrop), ...fetches];
      const followed = new Set(deeds.map(keyOf));
      const others = stowings(analysis, { world, cells }).filter(
        (deed) => !followed.has(keyOf(deed)),
      );
      return (
        deeds.every((deed) => follow(deed, visit)) &&
        others.every((deed) => followStowing(deed, visit))
      );
    },
  };
}

type AbstractVisitor = (move: number, next: Int32Array) => void;

interface AbstractOutcome {
  readonly cells: Int32Array;
  readonly heldAfter: readonly number[];
}

const UNREAL: Preconditions = {
  isReal: false,
  needs: [],
  heldAfter: [],
  fetches: NONE,
  stowsIn: NONE,
  isWait: false,
};

const isSame = (one: Int32Array, other: Int32Array): boolean =>
  one.every((value, cell) => value === other[cell]);

/** Of at most two things, and without the empty one. */
const subsetsOf = (things: readonly number[]): (readonly number[])[] =>
  things.length === 2
    ? [things.slice(0, 1), things.slice(1), things]
    : things.map((thing) => [thing]);
