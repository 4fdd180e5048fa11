import type { Command, SearchAdapter } from "../check/search-adapter.ts";
import type { Interpreter } from "../interpreter.ts";

/** One adventure, ready to be played on the side and searched. */
export interface Playable {
  readonly interpreter: Interpreter;
  readonly adapter: SearchAdapter;
}

/** Commands, and how they go when they are played with the game's own dice. */
export interface Rehearsal {
  readonly commands: readonly Command[];
  /** The start, and then where each command led, short of one that was refused or lost the game. */
  readonly positions: readonly unknown[];
  readonly hasWon: boolean;
}

/** The first `known.length - 1` commands are taken to lead through the `known` positions. */
export function rehearse(
  { interpreter, adapter }: Playable,
  known: readonly unknown[],
  commands: readonly Command[],
): Rehearsal {
  const positions = [...known];
  for (const command of commands.slice(known.length - 1)) {
    const told = interpreter.apply(positions.at(-1), { command, words: "" });
    if (!told.ok) break;
    const { position, isRefused } = told.value;
    const outcome = interpreter.outcome(position);
    const hasWon = outcome?.id === "won" || adapter.isUnmarkedWin(told.value);
    if (!hasWon && (isRefused || outcome)) break;
    positions.push(position);
    if (hasWon) return { commands: commands.slice(0, positions.length - 1), positions, hasWon };
  }
  return { commands, positions, hasWon: false };
}

const PAUSES = ["wait", "look", "inventory"];
const MOST_PAUSES = 40;
/** Bad luck may strike this many turns before it shows. */
const FURTHEST_BACK = 40;

/** A command that only lets a turn pass, if the game has one. */
export function pauseAt(game: Playable, position: unknown): Command | null {
  const heard = PAUSES.map((line) => game.interpreter.hear(line, position, null));
  const commands = heard.flatMap((one) => (one.kind === "move" ? [one.move.command] : []));
  return commands.find((one) => rehearse(game, [position], [one]).positions.length > 1) ?? null;
}

const countLeft = ({ commands, positions }: Rehearsal): number =>
  commands.length + 1 - positions.length;

/**
 * A search counts on luck, but the seed has already settled it, and undo brings the same luck back.
 * So where a win fails, this lets a turn pass: in place of a refused command, or to shift the dice.
 */
export function withPauses(game: Playable, first: Rehearsal, pause: Command | null): Rehearsal {
  let best = first;
  for (let count = 0; pause && !best.hasWon && count < MOST_PAUSES; count++) {
    const better = withOnePause(game, best, pause);
    if (!better) break;
    best = better;
  }
  return best;
}

function withOnePause(game: Playable, failed: Rehearsal, pause: Command): Rehearsal | null {
  const { commands, positions } = failed;
  const stop = positions.length - 1;
  const tryAt = (at: number, replaced: number): Rehearsal =>
    rehearse(game, positions.slice(0, at + 1), commands.toSpliced(at, replaced, pause));
  const instead = tryAt(stop, 1);
  if (instead.hasWon) return instead;
  let best = failed;
  for (let at = stop; game.adapter.isChancy && at >= Math.max(0, stop - FURTHEST_BACK); at--) {
    const tried = tryAt(at, 0);
    if (tried.hasWon) return tried;
    if (countLeft(tried) < countLeft(best)) best = tried;
  }
  return best === failed ? null : best;
}
