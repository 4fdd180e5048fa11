import { firstLost } from "@parlor/bots/adventure/internal";
import { entry } from "@parlor/core/adventure/internal";
import type { Command, SearchAdapter } from "../check/search-adapter.ts";
import type { Interpreter } from "../interpreter.ts";

/** One adventure, ready to be played on the side and searched. */
export interface Playable {
  readonly interpreter: Interpreter;
  readonly adapter: SearchAdapter;
}

export interface Step {
  readonly command: Command;
  /** Where it is meant to leave the player, if luck could carry them elsewhere. */
  readonly room?: number;
}

/** Steps, and how they go when they are played with the game's own dice. */
export interface Rehearsal {
  readonly steps: readonly Step[];
  /** The start, and then where each command led, short of one that was refused, strayed or lost. */
  readonly positions: readonly unknown[];
  readonly hasWon: boolean;
}

/** The first `known.length - 1` steps are taken to lead through the `known` positions. */
export function rehearse(
  { interpreter, adapter }: Playable,
  known: readonly unknown[],
  steps: readonly Step[],
): Rehearsal {
  const positions = [...known];
  for (const { command, room } of steps.slice(known.length - 1)) {
    const told = interpreter.apply(positions.at(-1), { command, words: "" });
    if (!told.ok) break;
    const { position, isRefused } = told.value;
    const outcome = interpreter.outcome(position);
    const hasWon = outcome?.id === "won" || adapter.isUnmarkedWin(told.value);
    const hasStrayed = room !== undefined && room !== interpreter.roomOf(position);
    if (!hasWon && (isRefused || hasStrayed || outcome)) break;
    positions.push(position);
    if (hasWon) return { steps: steps.slice(0, positions.length - 1), positions, hasWon };
  }
  return { steps, positions: untilLost({ interpreter, adapter }, positions), hasWon: false };
}

/** Bad luck may spoil a thing that the win needs, long before any step is refused. */
function untilLost({ interpreter, adapter }: Playable, positions: unknown[]): unknown[] {
  const isLostAt = (at: number): boolean =>
    at > 0 && adapter.isPlainlyLost?.(interpreter.cells(positions[at])) === true;
  if (!isLostAt(positions.length - 1)) return positions;
  const lost = firstLost(positions.length, (at) => (isLostAt(at) ? "impossible" : "unknown"));
  return positions.slice(0, lost.position);
}

/** A search's win as steps, each with the room that it reaches under the luck that was counted on. */
export function stepsOf(game: Playable, start: unknown, commands: readonly Command[]): Step[] {
  const { interpreter, adapter } = game;
  const steps = commands.map((command) => ({ command }));
  for (const luck of adapter.isChancy ? (["never", "always"] as const) : []) {
    const { positions, hasWon } = rehearse(game, [interpreter.withLuck(start, luck)], steps);
    const rooms = positions.slice(1).map(interpreter.roomOf);
    if (hasWon) return rooms.map((room, at) => ({ command: entry(commands, at), room }));
  }
  return steps;
}
