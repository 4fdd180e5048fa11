import { begin, type Playthrough, type Vocabulary } from "@parlor/core";
import { narrate, type Passage, say, Table } from "@parlor/games";
import { latestBeats, pendingQuestion, recount } from "@parlor/games/internal";
import { EXIT, Failure } from "./failure.ts";
import type { DisplayFlags, PlayFlags } from "./flags.ts";
import type { Front } from "./front.ts";
import { keyLoop } from "./key-loop/key-loop.ts";
import { lineLoop } from "./line-loop/line-loop.ts";
import { linkIntoFolder } from "./saves/folder.ts";
import { Keeper } from "./saves/keeper.ts";
import { freshSeed } from "./seed.ts";
import { asArgument } from "./terminal/harmless.ts";
import { asLines, warn, write } from "./terminal/output.ts";
import { isRichTerminal } from "./terminal/page.ts";
import { createThinker } from "./thinker.ts";

export async function playNew(front: Front, options: unknown, flags: PlayFlags): Promise<void> {
  if (flags.save === "-") throw new Failure("--save needs a file's name, not -", EXIT.usage);
  const seed = flags.seed ?? freshSeed();
  const playthrough = begin({ game: front.box.game, options, seed });
  const greeting = say(`Seed ${seed}. For the commands, type /help`, "aside");
  await sit(front, playthrough, greeting, flags, async (keeper) => {
    if (flags.save !== undefined) await keeper.create(flags.save, flags.force);
    if (!process.stdin.isTTY) return;
    if (flags.save === undefined) await keeper.create().catch(warnOfNoSaving);
    else await linkIntoFolder(flags.save, front.box.game.id);
  });
}

/** `path` must be locked already. */
export function playOn(
  front: Front,
  playthrough: Playthrough<Vocabulary>,
  path: string,
  flags: DisplayFlags,
): Promise<void> {
  const greeting = say(`Resumed, with seed ${playthrough.seed}.`, "aside");
  return sit(front, playthrough, greeting, flags, async (keeper) => keeper.adopt(path));
}

/** A saves folder that cannot be written should not keep anyone from playing. */
function warnOfNoSaving(error: unknown): void {
  if (!(error instanceof Failure)) throw error;
  warn(`${error.message}. This game will not be saved unless you type: save FILE`);
}

async function sit(
  front: Front,
  playthrough: Playthrough<Vocabulary>,
  greeting: Passage,
  flags: DisplayFlags,
  startSaving: (keeper: Keeper<Vocabulary>) => Promise<void>,
): Promise<void> {
  const { box } = front;
  const thinker = createThinker(box.game.id);
  const table = new Table(box, playthrough, thinker.think);
  const keeper = new Keeper(table);
  await startSaving(keeper);
  const sitting = { table, keeper, greeting, recap: catchUp(table) };
  const wantsLines = flags.lines || flags.plain || flags.json;
  const canDraw = process.stdin.isTTY && isRichTerminal() && !wantsLines;
  const screen = canDraw ? front.createScreen?.(table) : undefined;
  try {
    await (screen ? keyLoop(sitting, screen) : lineLoop(sitting, front.skin, flags));
  } finally {
    await thinker.stop();
  }

  const failure = await keeper.flush();
  if (failure) throw new Failure(`the latest moves were not saved: ${failure}`);
  const { outcome } = table.scene();
  if (keeper.path !== null && !flags.json) await write(farewell(keeper.path, outcome !== null));
  const breakdown = outcome && front.failureIn?.(outcome);
  if (breakdown) throw new Failure(breakdown);
}

/** What a player who has just sat down needs to hear. */
function catchUp(table: Table): readonly Passage[] {
  const { box, playthrough } = table;
  const { view, outcome } = table.scene();
  const isUnderWay = playthrough.turns.length > 0 && !outcome;
  const recap = isUnderWay ? box.wording.recap?.(view) : undefined;
  const question = pendingQuestion(table);
  const told = recap ?? narrate(box, latestBeats(recount(box, playthrough)));
  return question === null ? told : [...told, say(question)];
}

function farewell(path: string, isOver: boolean): string {
  const next = isOver ? "To read it again:" : "To go on:";
  return asLines([
    "",
    `Your game is saved. ${next}`,
    `  parlor ${isOver ? "replay" : "resume"} ${asArgument(path)}`,
  ]);
}
