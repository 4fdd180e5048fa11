import type { ThingInView } from "../adventure.ts";
import { type Playable, type Rehearsal, rehearse, type Step } from "./rehearsal.ts";

const PAUSES = ["wait", "look", "inventory"];
const MOST_REPAIRS = 40;
/** Bad luck may strike this many turns before it shows. */
const FURTHEST_BACK = 40;

function stepsFor({ interpreter }: Playable, position: unknown, lines: readonly string[]): Step[] {
  const heard = lines.map((line) => interpreter.hear(line, position, null));
  return heard.flatMap((one) => (one.kind === "move" ? [{ command: one.move.command }] : []));
}

/** A step that only lets a turn pass, if the game has one. */
export function pauseAt(game: Playable, position: unknown): Step | null {
  const lucky = game.interpreter.withLuck(position, "never");
  const isCarriedOut = (step: Step): boolean =>
    rehearse(game, [lucky], [step]).positions.length > 1;
  return stepsFor(game, position, PAUSES).find(isCarriedOut) ?? null;
}

const linesTo = (label: string, things: readonly ThingInView[]): string[] =>
  things.flatMap(({ suggestions }) => suggestions.find((one) => one.label === label)?.line ?? []);

/** A search that counts on luck passes by what wards off bad luck, such as a cure lying in sight. */
function remediesAt(game: Playable, position: unknown): Step[][] {
  const { view } = game.interpreter;
  const { things, inventory } = view(position);
  const held = new Set(linesTo("Drop", inventory));
  return stepsFor(game, position, linesTo("Take", things)).flatMap((take) => {
    const [, after] = rehearse(game, [position], [take]).positions;
    if (after === undefined) return [];
    const lines = linesTo("Drop", view(after).inventory).filter((line) => !held.has(line));
    return [[take], ...stepsFor(game, after, lines).map((drop) => [take, drop])];
  });
}

const countLeft = ({ steps, positions }: Rehearsal): number => steps.length + 1 - positions.length;

/**
 * A search counts on luck, but the seed has already settled it, and undo brings the same luck back.
 * So where a win fails, this lets a turn pass to shift the dice, or else picks up a remedy.
 */
export function repaired(game: Playable, first: Rehearsal, pause: Step | null): Rehearsal {
  let best = first;
  for (let count = 0; !best.hasWon && count < MOST_REPAIRS; count++) {
    const { steps, positions } = best;
    const instead =
      pause && rehearse(game, positions, steps.toSpliced(positions.length - 1, 1, pause));
    if (instead?.hasWon) return instead;
    if (!game.adapter.isChancy) break;
    const better =
      bestInsertion(game, best, () => (pause ? [[pause]] : [])) ??
      bestInsertion(game, best, (position) => remediesAt(game, position));
    if (!better) break;
    best = better;
  }
  return best;
}

function bestInsertion(
  game: Playable,
  failed: Rehearsal,
  insertionsAt: (position: unknown) => readonly (readonly Step[])[],
): Rehearsal | null {
  const { steps, positions } = failed;
  const stop = positions.length - 1;
  let best = failed;
  for (let at = stop; at >= Math.max(0, stop - FURTHEST_BACK); at--) {
    for (const added of insertionsAt(positions[at])) {
      const tried = rehearse(game, positions.slice(0, at + 1), steps.toSpliced(at, 0, ...added));
      if (tried.hasWon) return tried;
      if (countLeft(tried) < countLeft(best)) best = tried;
    }
  }
  return best === failed ? null : best;
}
