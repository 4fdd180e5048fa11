import {
  err,
  fromSave,
  type Game,
  ok,
  type Playthrough,
  type Result,
  type Save,
  type Vocabulary,
} from "@parlor/core";
import type { Shape, Shapes } from "@parlor/parsers";
import { describeMisfit, quote } from "@parlor/parsers/internal";
import { listingOf } from "./catalogue.ts";
import type { Box } from "./session/box.ts";
import { explain } from "./session/table.ts";

/** A save replayed to its last move: all that a `Table` needs to go on with it. */
export interface OpenedSave {
  readonly box: Box;
  readonly playthrough: Playthrough<Vocabulary>;
}

/** Loads a save's game and replays it. A failure is a clause that gives the reason. */
export async function openSave(save: Save): Promise<Result<OpenedSave, string>> {
  const box = await listingOf(save.game)?.load();
  if (!box) return err(`this Parlor has no game called ${quote(save.game)}; a newer one may`);
  const playthrough = restore(box, save);
  return playthrough.ok ? ok({ box, playthrough: playthrough.value }) : playthrough;
}

/** Checks a save against its game, and replays it under the rules that it was played by. */
export function restore<T extends Vocabulary>(
  box: Box<T>,
  save: Save,
): Result<Playthrough<T>, string> {
  const rules: readonly Game<T>[] = [box.game, ...(box.earlierRules ?? [])];
  const game = rules.find(({ rulesVersion }) => rulesVersion === save.rulesVersion);
  if (save.game !== box.game.id) return err(`it is a save of another game, ${quote(save.game)}`);
  if (!game) {
    const version = `rules version ${save.rulesVersion}`;
    return err(`it was saved by a newer Parlor (${version}); update Parlor to open it`);
  }

  const checked = checkSave(box.shapes, save);
  if (!checked.ok) return checked;
  const playthrough = fromSave(game, checked.value);
  if (playthrough.ok) return playthrough;
  const { moveNumber, rejection } = playthrough.error;
  return err(`damaged: move ${moveNumber} is against the rules (${explain(box, rejection)})`);
}

export function checkSave<T extends Vocabulary>(
  shapes: Shapes<T>,
  save: Save,
): Result<Save<T>, string> {
  const options = shapes.options(save.options);
  if (!options.ok) return err(`damaged: in its options, ${describeMisfit(options.error)}`);
  const moves = checkMoves(shapes.move, save.moves, 1);
  if (!moves.ok) return moves;
  const undone = checkMoves(shapes.move, save.undone, save.moves.length + 1);
  if (!undone.ok) return undone;
  const dialogue = save.dialogue === undefined ? undefined : shapes.dialogue?.(save.dialogue);
  if (dialogue?.ok === false) {
    return err(`damaged: in its dialogue, ${describeMisfit(dialogue.error)}`);
  }
  return ok({
    ...save,
    options: options.value,
    moves: moves.value,
    undone: undone.value,
    dialogue: dialogue?.value,
  });
}

function checkMoves<Move>(
  shape: Shape<Move>,
  data: readonly unknown[],
  firstNumber: number,
): Result<Move[], string> {
  const moves: Move[] = [];
  for (const item of data) {
    const move = shape(item);
    if (!move.ok) {
      return err(`damaged: in move ${firstNumber + moves.length}, ${describeMisfit(move.error)}`);
    }
    moves.push(move.value);
  }
  return ok(moves);
}
