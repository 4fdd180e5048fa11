import {
  CARRIED,
  commandOf,
  type Deed,
  entry,
  type Luck,
  thingsAt,
  type WorldCommand,
} from "@parlor/core/adventure/internal";
import type { Machine } from "../search/machine.ts";
import { deedsWorthTrying, isRummaging, keyOf, type MayDrop } from "./deeds.ts";
import { Stepper, standingIn, startOf } from "./stepper.ts";
import type { Survey } from "./survey.ts";

/** Every move of one of these is a real one, but it may leave some ways of dropping things out. */
export interface WorldMachine extends Machine {
  readonly isWhole: boolean;
  commandOf(move: number): WorldCommand;
}

/** How freely a machine's player puts things down. */
export interface Habit {
  readonly mayDrop: MayDrop;
  /** Whether they open and shut containers that have nothing of use in them. */
  readonly rummages: boolean;
  readonly isWhole: boolean;
}

/** Drops nothing unless a rule would notice, or the hands are full. */
export const HOARDING: Habit = {
  isWhole: false,
  rummages: false,
  mayDrop: (_thing, moment) =>
    moment.world.carryLimit !== null && thingsAt(moment, CARRIED).length >= moment.world.carryLimit,
};

const CARELESS: Habit = { isWhole: true, rummages: true, mayDrop: () => true };

/** Drops whatever is tracked, but of the loose things only `stray`. */
export const losing = ({ roles, loose }: Survey, stray: number | null): Habit => ({
  isWhole: loose.every((thing) => thing === stray),
  rummages: true,
  mayDrop: (thing) => thing === stray || entry(roles, thing).kind === "tracked",
});

/** From the fewest states to the most. The last has every move. */
export const laxerHabits = (survey: Survey): Habit[] => [
  ...(survey.loose.length > 1 ? survey.loose.map((thing) => losing(survey, thing)) : []),
  ...(survey.loose.length > 0 ? [CARELESS] : []),
];

export function machineOf(
  survey: Survey,
  from: ArrayLike<number>,
  luck: Luck,
  habit: Habit,
): WorldMachine {
  const { world, ranges } = survey;
  const stepper = new Stepper(world, luck);
  const deeds: Deed[] = [];
  const numbers = new Map<number, number>();

  function moveFor(deed: Deed): number {
    const move = numbers.get(keyOf(deed)) ?? deeds.push(deed) - 1;
    numbers.set(keyOf(deed), move);
    return move;
  }

  return {
    ranges,
    starts: [startOf(survey, from)],
    isWhole: habit.isWhole,
    standing: (cells) => standingIn(world, cells),
    expand(cells, visit) {
      const moment = { world, cells };
      return deedsWorthTrying(survey, moment, habit.mayDrop)
        .filter((deed) => habit.rummages || !isRummaging(survey, moment, deed))
        .every((deed) => {
          const move = moveFor(deed);
          return stepper.play(cells, deed, () => visit(move, stepper.cells));
        });
    },
    commandOf(move) {
      const { verb, first, second } = entry(deeds, move);
      return commandOf(verb, first, second);
    },
  };
}
