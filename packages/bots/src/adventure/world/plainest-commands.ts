import {
  ANY,
  commandOf,
  type Deed,
  entry,
  isWithinReach,
  type Luck,
  mayOmit,
  NONE,
  playCommand,
  type WorldCommand,
  type WorldTurn,
} from "@parlor/core/adventure/internal";
import type { WorldAnalysis } from "./analysis.ts";

/**
 * A rule may answer to many commands, and a search takes whichever it meets first. This gives the
 * one that the author wrote first, wherever that does just the same. `luck` must leave nothing open.
 */
export function plainestCommands(
  { wholeWorld: world, commandFor }: WorldAnalysis,
  from: ArrayLike<number>,
  commands: readonly WorldCommand[],
  luck: Luck,
): WorldCommand[] {
  const turnAt = (cells: ArrayLike<number>): WorldTurn => ({
    world,
    cells: Array.from(cells),
    roll: () => luck === "always",
    events: null,
    freshCells: [],
    seemsDark: false,
  });

  function play(cells: ArrayLike<number>, command: WorldCommand): PlayedCommand {
    const rules: number[] = [];
    const turn = { ...turnAt(cells), onRule: (rule: number) => rules.push(rule) };
    playCommand(turn, command);
    return { cells: turn.cells, rules, signature: `${turn.cells.join()} ${rules}` };
  }

  function firstWritten(rule: number): Deed[] {
    const [trigger] = entry(world.rules, rule).triggers;
    if (!trigger || trigger.verb === ANY) return [];
    const verb = entry(world.verbs, trigger.verb);
    const fill = (slot: "first" | "second"): number =>
      trigger[slot] === ANY && mayOmit(verb, slot) ? NONE : trigger[slot];
    const deed = { verb: trigger.verb, first: fill("first"), second: fill("second") };
    return deed.first === ANY || deed.second === ANY ? [] : [deed];
  }

  let cells = from;
  return commands.map((command) => {
    const before = cells;
    const played = play(before, command);
    cells = played.cells;
    const plainer = played.rules
      .flatMap(firstWritten)
      .filter((deed) => isWithinReach(turnAt(before), deed))
      .filter((deed) => commandFor(before, deed)?.isList === false)
      .map(({ verb, first, second }) => commandOf(verb, first, second));
    return plainer.findLast((one) => play(before, one).signature === played.signature) ?? command;
  });
}

interface PlayedCommand {
  readonly cells: ArrayLike<number>;
  readonly rules: readonly number[];
  /** Equal for two commands that set off the same rules and leave the same cells. */
  readonly signature: string;
}
