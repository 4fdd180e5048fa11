import type { Prompt, Vocabulary } from "@parlor/core";
import { choicesOf, say, type Table } from "@parlor/games";
import { NO_CLOCK } from "@parlor/games/internal";
import { COMMAND_NAMES, parseCommand } from "@parlor/parsers/internal";
import { createHandOver, isHarmlessCommand } from "../hand-over.ts";
import { asLines, write } from "../terminal/output.ts";
import { isRichTerminal } from "../terminal/page.ts";
import { Keyboard, TIMED_OUT } from "./keyboard.ts";
import { createMeanwhile } from "./meanwhile.ts";
import { type Partner, secondsSince, type Typed } from "./partner.ts";
import type { Printer } from "./printer.ts";
import { answerLines } from "./records.ts";
import type { Skin } from "./skin.ts";

interface PersonOptions<T extends Vocabulary> {
  readonly table: Table<T>;
  readonly printer: Printer<T>;
  readonly skin: Skin<T> | undefined;
  readonly isPlain: boolean;
  save(): Promise<void>;
}

/** The screen and what has scrolled off it, where the last player's hand was. */
const WIPE = "\x1b[H\x1b[2J\x1b[3J";
const SCREENFUL = 50;
const AFTER_THE_END = "Press Enter to leave, or type undo to go back.";

const countdown =
  (limit: number) =>
  (secondsLeft: number): string => {
    const whole = Math.ceil(secondsLeft);
    return `[${"#".repeat(whole).padEnd(limit, ".")}] ${whole}s `;
  };

const timed = (line: string | null, since: number): Typed | null =>
  line === null ? null : { line, clock: { seconds: secondsSince(since), isScripted: false } };

export function personAtKeyboard<T extends Vocabulary>(options: PersonOptions<T>): Partner<T> {
  const { printer, skin, isPlain, save } = options;
  const { box } = options.table;
  let choices: readonly string[] = [];
  const keyboard = new Keyboard((line) => ({
    lines: [...choices, ...COMMAND_NAMES],
    words: skin?.completions?.(options.table.scene().view, line) ?? [],
  }));
  const handOver = createHandOver(options.table);
  const pose = (lines: readonly string[]): Promise<void> => write(asLines(["", ...lines]));
  const meanwhile =
    skin?.waiting &&
    createMeanwhile(options.table, skin.waiting, (passages, view) => {
      void write(asLines(printer.tell(passages, view)));
    });

  async function readTimed(
    prompt: Prompt<T>,
    view: T["view"],
    limit: number,
  ): Promise<Typed | null> {
    if (skin?.getReady) {
      await pose(printer.tell([say(skin.getReady)], view));
      const early = await keyboard.read();
      if (early === null) return null;
      // Commands work here. Anything else only says "ready", so no shot is fired by mistake.
      const command = parseCommand(early);
      if (!command.ok || command.value) return { line: early, clock: NO_CLOCK };
    }
    await pose(printer.question(prompt, view));
    const askedAt = performance.now();
    const line = await keyboard.readWithin(limit, isPlain ? null : countdown(limit));
    return timed(line === TIMED_OUT ? "" : line, askedAt);
  }

  return {
    async show(report) {
      const passages = meanwhile?.finish(report.passages) ?? report.passages;
      await save();
      if (report.hasChanged && handOver.isDue(report.scene))
        await write(isRichTerminal() ? WIPE : "\n".repeat(SCREENFUL));
      await write(asLines(answerLines(printer, { ...report, passages })));
    },
    async read(scene) {
      const { prompt, view } = scene;
      while (handOver.isDue(scene)) {
        await pose(printer.tell([say(handOver.words(scene))], view));
        const line = await keyboard.read();
        if (line === null || isHarmlessCommand(line))
          return line === null ? null : { line, clock: NO_CLOCK };
        if (line.trim() === "") handOver.finish(scene);
      }
      const isListed = prompt && prompt.offer.kind !== "text";
      const menu = isListed ? choicesOf(box, prompt, view).map(({ line }) => line) : [];
      choices = [...menu, ...((prompt && skin?.answers?.(prompt, view)) ?? [])];
      if (prompt?.timeLimit) return readTimed(prompt, view, prompt.timeLimit);
      await pose(
        prompt ? printer.question(prompt, view) : printer.tell([say(AFTER_THE_END)], view),
      );
      const line = await keyboard.read();
      return line === null ? null : { line, clock: NO_CLOCK };
    },
    async waitFor(answer, opening = []) {
      meanwhile?.start(opening);
      return Promise.race([answer(), keyboard.interrupted]);
    },
    async close() {
      meanwhile?.finish([]);
      keyboard.close();
    },
  };
}
