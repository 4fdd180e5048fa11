import type { Prompt, Vocabulary } from "@parlor/core";
import type { Clock } from "@parlor/parsers";
import { type Command, parseCommand } from "@parlor/parsers/internal";
import { match } from "ts-pattern";
import { type Beat, narrate } from "./beat.ts";
import type { Box, Choice } from "./box.ts";
import { type Passage, say, sentence } from "./passage.ts";
import { GAME_OVER, NOT_YOUR_TURN, type Seated } from "./table.ts";

/** What comes of a line. Files and quitting are left to the app. */
export type Reply =
  | { readonly kind: "told"; readonly passages: readonly Passage[] }
  /** `isOver` marks a line that was no command, and came after the end. */
  | (Earlier & { readonly kind: "refused"; readonly reason: string; readonly isOver?: boolean })
  | (Earlier & { readonly kind: "save"; readonly file: string | null })
  /** Text for the app to write to a file. */
  | (Earlier & { readonly kind: "export"; readonly file: string; readonly text: string })
  | (Earlier & { readonly kind: "quit" });

interface Earlier {
  /** What came of the commands before this one, where a line holds several. */
  readonly passages?: readonly Passage[];
}

export const NO_CLOCK: Clock = { seconds: null, isScripted: false };

const COMMAND_HELP = [
  "undo: take back your last decision",
  "redo: play it again",
  "hint: get a move, and the reason for it",
  "help: show this",
  "save: say where the game is saved; save FILE writes a copy",
  "quit: leave, and resume another day",
];

export const told = (passages: readonly Passage[]): Reply => ({ kind: "told", passages });
export const refused = (reason: string): Reply => ({ kind: "refused", reason });

/** The offered moves as a menu. For a range or free text they are only examples. */
export const choicesOf = <T extends Vocabulary>(
  box: Box<T>,
  prompt: Prompt<T>,
  view: T["view"],
): Choice[] =>
  prompt.offer.moves.map((move) => ({
    line: box.formatMove(move, prompt),
    label: box.wording.label(move, prompt, view),
  }));

/** Answers one typed line, whether it is a move or a command to Parlor. */
export async function respond<T extends Vocabulary>(
  table: Seated<T>,
  line: string,
  clock: Clock = NO_CLOCK,
): Promise<Reply> {
  const { box } = table;
  if ("converse" in box) return box.converse(table, line, clock);
  const { prompt, view, outcome } = table.scene();
  const command = parseCommand(line, box.verbs?.(view));
  if (!command.ok) return refused(sentence(command.error.message));
  if (command.value) return obey(table, command.value);
  const answer = box.inquire?.(table, line);
  if (answer) return answer;

  if (outcome) return { kind: "refused", reason: GAME_OVER, isOver: true };
  if (!prompt) return refused(NOT_YOUR_TURN);
  const move = box.parseMove(line, { prompt, view, clock });
  return move.ok ? attempt(table, move.value) : refused(sentence(move.error.message));
}

export const pendingQuestion = <T extends Vocabulary>(table: Seated<T>): string | null =>
  "converse" in table.box ? table.box.pendingQuestion(table) : null;

export async function attempt<T extends Vocabulary>(
  table: Seated<T>,
  move: T["move"],
): Promise<Reply> {
  const played = await table.play(move);
  return played.ok ? told(narrate(table.box, played.value)) : refused(played.error);
}

export const obey = <T extends Vocabulary>(table: Seated<T>, command: Command): Promise<Reply> =>
  match(command)
    .returnType<Promise<Reply>>()
    .with({ name: "undo" }, async () =>
      table.undo() ? told([say("Undone.", "aside")]) : refused("There is nothing to undo."),
    )
    .with({ name: "redo" }, async () => retell(table.box, await table.redo()))
    .with({ name: "hint" }, () => hint(table))
    .with({ name: "help" }, async () => told(help(table, verbsOf(table))))
    .with({ name: "save" }, async ({ file }) => ({ kind: "save", file }))
    .with({ name: "quit" }, async () => ({ kind: "quit" }))
    .exhaustive();

const verbsOf = <T extends Vocabulary>(table: Seated<T>): readonly string[] =>
  ("verbs" in table.box && table.box.verbs?.(table.scene().view)) || [];

function retell<T extends Vocabulary>(box: Box<T>, beats: readonly Beat<T>[]): Reply {
  if (beats.length === 0) return refused("There is nothing to redo.");
  return told([say("Redone.", "aside"), ...narrate(box, beats)]);
}

async function hint<T extends Vocabulary>(table: Seated<T>): Promise<Reply> {
  const { prompt, view, outcome } = table.scene();
  const advice = await table.hint();
  if (!prompt || !advice) return refused(outcome ? GAME_OVER : NOT_YOUR_TURN);
  const label = table.box.wording.label(advice.move, prompt, view);
  return told([say(`Hint: ${sentence(label)} ${advice.why}`, "aside")]);
}

/** The game's help, and then Parlor's commands, with a slash before those among its `verbs`. */
export function help<T extends Vocabulary>(table: Seated<T>, verbs: readonly string[]): Passage[] {
  const { view } = table.scene();
  const isTaken = (entry: string): boolean => verbs.some((verb) => entry.startsWith(`${verb}:`));
  const commands = COMMAND_HELP.map((entry) => (isTaken(entry) ? `/${entry}` : entry));
  return [
    ...table.box.wording.help(view).map((text) => say(text)),
    ...commands.map((text) => say(text, "aside")),
  ];
}
