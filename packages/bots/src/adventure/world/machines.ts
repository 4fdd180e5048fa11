import {
  CARRIED,
  type Deed,
  entry,
  type Luck,
  thingsAt,
  type WorldCommand,
} from "@parlor/core/adventure/internal";
import type { Machine } from "../search/machine.ts";
import type { WorldAnalysis } from "./analysis.ts";
import { deedsWorthTrying, keyOf, type MayDrop, worksIdleLid } from "./candidate-moves.ts";
import { MoveRunner, startOf, statusIn } from "./move-runner.ts";

/** Every move of one of these is a real one, but it may leave some ways of dropping things out. */
export interface WorldMachine extends Machine {
  readonly isWhole: boolean;
  commandOf(move: number): WorldCommand;
}

/** How freely a machine's player puts things down. */
export interface DropPolicy {
  readonly mayDrop: MayDrop;
  /** Whether they open and shut containers that have nothing of use in them. */
  readonly opensIdleLids: boolean;
  readonly isWhole: boolean;
}

/** Drops nothing unless a rule would notice, or the hands are full. */
export const KEEP_ALL: DropPolicy = {
  isWhole: false,
  opensIdleLids: false,
  mayDrop: (_thing, moment) =>
    moment.world.carryLimit !== null && thingsAt(moment, CARRIED).length >= moment.world.carryLimit,
};

const DROP_ANY: DropPolicy = { isWhole: true, opensIdleLids: true, mayDrop: () => true };

/** Drops whatever is tracked, but of the loose things only `stray`. */
export const losing = ({ roles, loose }: WorldAnalysis, stray: number | null): DropPolicy => ({
  isWhole: loose.every((thing) => thing === stray),
  opensIdleLids: true,
  mayDrop: (thing) => thing === stray || entry(roles, thing).kind === "tracked",
});

/** From the fewest states to the most. The last has every move. */
export const laxerPolicies = (analysis: WorldAnalysis): DropPolicy[] => [
  ...(analysis.loose.length > 1 ? analysis.loose.map((thing) => losing(analysis, thing)) : []),
  ...(analysis.loose.length > 0 ? [DROP_ANY] : []),
];

export function machineOf(
  analysis: WorldAnalysis,
  from: ArrayLike<number>,
  luck: Luck,
  policy: DropPolicy,
): WorldMachine {
  const { world, ranges } = analysis;
  const runner = new MoveRunner(world, luck);
  const commands: WorldCommand[] = [];
  const numbers = new Map<number | string, number>();

  function moveFor(deed: Deed, command: WorldCommand): number {
    const key = command.isList ? `${deed.verb} ${command.firsts} ${deed.second}` : keyOf(deed);
    const move = numbers.get(key) ?? commands.push(command) - 1;
    numbers.set(key, move);
    return move;
  }

  return {
    ranges,
    starts: [startOf(analysis, from)],
    isWhole: policy.isWhole,
    status: (cells) => statusIn(world, cells),
    expand(cells, visit) {
      const moment = { world, cells };
      return deedsWorthTrying(analysis, moment, policy.mayDrop)
        .filter((deed) => policy.opensIdleLids || !worksIdleLid(analysis, moment, deed))
        .every((deed) => {
          const command = analysis.commandFor(cells, deed);
          if (!command) return true;
          const move = moveFor(deed, command);
          return runner.play(cells, command.isList ? command : deed, () =>
            visit(move, runner.cells),
          );
        });
    },
    commandOf: (move) => entry(commands, move),
  };
}
