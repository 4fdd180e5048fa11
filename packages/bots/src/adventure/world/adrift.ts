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
import { deedsWorthTrying, keyOf, stowings } from "./deeds.ts";
import { losing } from "./machines.ts";
import { Stepper, standingIn, startOf } from "./stepper.ts";
import type { Survey } from "./survey.ts";

// Each loose thing multiplies the states by the number of places to drop it in. So here, one that
// the player has had is "adrift": it is written as carried, and stands for itself in hand or lying
// in any such place. A test of it is answered both ways. Every real state and move is thus stood
// for by one of this machine's, so what this machine cannot reach, no player can.

/** What a move of this machine depends on. */
export interface Terms {
  /** Whether it is what happens when the player has everything adrift in hand. */
  readonly isReal: boolean;
  /** The things adrift that must then be in hand. */
  readonly needs: readonly number[];
  /** The loose things that are sure to be in hand after it. */
  readonly grips: readonly number[];
  /** The guarded thing that it tries to pick up from where it was dropped, or `NONE`. */
  readonly fetches: number;
  /** The place that it leaves a thing adrift in, or `NONE`. */
  readonly stowsIn: number;
  readonly isPastime: boolean;
}

export interface AdriftMachine extends Machine {
  termsOf(move: number): Terms;
}

export function adriftMachine(survey: Survey, from: ArrayLike<number>, luck: Luck): AdriftMachine {
  const { world, roles, loose, ranges } = survey;
  const { mayDrop } = losing(survey, null);
  const cellOf = (thing: number): number => entry(world.things, thing).placeCell;
  const terms: Terms[] = [];
  const moves = new Map<string, number>();
  const asked = new Set<number>();
  let before: Int32Array = startOf(survey, from);
  let isSupposing = false;

  const isAdrift = (thing: number): boolean =>
    roles[thing]?.kind === "loose" && before[cellOf(thing)] === CARRIED;

  function suppose(test: Test): boolean | undefined {
    if (!("thing" in test) || !isAdrift(test.thing)) return undefined;
    asked.add(test.thing);
    return isSupposing ? stepper.forks.ask() : undefined;
  }
  const stepper: Stepper = new Stepper(world, luck, { suppose });

  function moveFor(these: Terms): number {
    const { isReal, needs, grips, fetches, stowsIn, isPastime } = these;
    const key = `${isReal} ${needs} ${grips} ${fetches} ${stowsIn} ${isPastime}`;
    const move = moves.get(key) ?? terms.push(these) - 1;
    moves.set(key, move);
    return move;
  }

  /** Where the deed can lead when the `dropped` things lie near by. `null` if in too many ways. */
  function outcomesOf(deed: Deed, dropped: readonly number[]): Outcome[] | null {
    const { action, held } = entry(world.verbs, deed.verb);
    const isFromHolder = action === "take" && Boolean(world.things[deed.second]?.holds);
    const placeFor = (thing: number): number =>
      isFromHolder && thing === deed.first ? inside(world, deed.second) : (before[ROOM_CELL] ?? 0);
    const { cells } = stepper;
    const outcomes: Outcome[] = [];
    const wasOut = (thing: number): boolean =>
      !isAdrift(thing) || dropped.includes(thing) || (held !== null && deed[held] === thing);
    const drop = (): void => {
      for (const thing of dropped) cells[cellOf(thing)] = placeFor(thing);
    };
    const record = (): void => {
      const grips = loose.filter((thing) => cells[cellOf(thing)] === CARRIED && wasOut(thing));
      for (const thing of dropped)
        if (cells[cellOf(thing)] === placeFor(thing)) cells[cellOf(thing)] = CARRIED;
      outcomes.push({ cells: cells.slice(), grips });
    };
    return stepper.play(before, deed, record, drop) ? outcomes : null;
  }

  function follow(deed: Deed, visit: Visit): boolean {
    const verb = entry(world.verbs, deed.verb);
    const objects = [
      verb.first === "thing" ? deed.first : NONE,
      verb.second === "thing" ? deed.second : NONE,
    ].filter(isAdrift);
    const tell = (outcomes: readonly Outcome[], some: Partial<Terms>): void => {
      for (const { cells, grips } of outcomes) visit(moveFor({ ...UNREAL, grips, ...some }), cells);
    };

    asked.clear();
    isSupposing = false;
    const real = outcomesOf(deed, []);
    isSupposing = true;
    const supposed = asked.size > 0 ? outcomesOf(deed, []) : [];
    if (!real || !supposed) return false;
    const doubtful = supposed.some((one) => real.some((other) => !isSame(one.cells, other.cells)));
    const needs = [...new Set([...objects, ...(doubtful ? asked : [])])];
    tell(real, { isReal: true, needs, isPastime: deed === survey.pastime });
    if (doubtful) tell(supposed, {});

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
  function followStowing(deed: Deed, visit: Visit): boolean {
    const cell = cellOf(deed.first);
    return follow(deed, (move, next) => {
      const place = deed.second === NONE ? (before[ROOM_CELL] ?? 0) : inside(world, deed.second);
      const isStowed = next[cell] === place && before[cell] !== place;
      const { grips } = entry(terms, move);
      const stowed = isStowed ? next.with(cell, CARRIED) : next;
      visit(moveFor({ ...UNREAL, grips, stowsIn: isStowed ? place : NONE }), stowed);
    });
  }

  return {
    ranges,
    starts: [before],
    standing: (cells) => standingIn(world, cells),
    termsOf: (move) => entry(terms, move),
    expand(cells, visit) {
      before = cells;
      const fetches = loose
        .filter((thing) => entry(roles, thing).isGuarded && isAdrift(thing))
        .map((first) => ({ verb: survey.verb("take"), first, second: NONE }));
      const deeds = [...deedsWorthTrying(survey, { world, cells }, mayDrop), ...fetches];
      const followed = new Set(deeds.map(keyOf));
      const others = stowings(survey, { world, cells }).filter(
        (deed) => !followed.has(keyOf(deed)),
      );
      return (
        deeds.every((deed) => follow(deed, visit)) &&
        others.every((deed) => followStowing(deed, visit))
      );
    },
  };
}

type Visit = (move: number, next: Int32Array) => void;

interface Outcome {
  readonly cells: Int32Array;
  readonly grips: readonly number[];
}

const UNREAL: Terms = {
  isReal: false,
  needs: [],
  grips: [],
  fetches: NONE,
  stowsIn: NONE,
  isPastime: false,
};

const isSame = (one: Int32Array, other: Int32Array): boolean =>
  one.every((value, cell) => value === other[cell]);

/** Of at most two things, and without the empty one. */
const subsetsOf = (things: readonly number[]): (readonly number[])[] =>
  things.length === 2
    ? [things.slice(0, 1), things.slice(1), things]
    : things.map((thing) => [thing]);
