import type { Vocabulary } from "@parlor/core";
import { type Change, type Passage, say, type Table } from "@parlor/games";
import { attempt, sentence } from "@parlor/games/internal";
import { parseCommand } from "@parlor/parsers/internal";
import { hear, type Sitting } from "../sitting.ts";
import { currentPage, currentRows } from "../terminal/page.ts";
import { keyBar } from "./bars.ts";
import { isEnter, type Key } from "./key.ts";
import { takeTerminal } from "./raw-terminal.ts";
import { Reel } from "./reel.ts";
import type { Intent, Moment, Screen } from "./screen.ts";

/** With the control key. */
const SHORTCUTS: Readonly<Record<string, string>> = { u: "/undo", r: "/redo" };

const KEY_HELP = say(
  "Type / before these. Ctrl-U is undo, Ctrl-R is redo, and ? is hint.",
  "aside",
);

/** The screen hides the warning, with its reason, that was printed before it opened. */
const NOT_SAVING = say("This game is not being saved. To keep it, type /save FILE", "bad");

function commandIn<T extends Vocabulary>(intent: Intent<T>): string | undefined {
  const command = intent.kind === "line" ? parseCommand(intent.line) : null;
  return command?.ok ? command.value?.name : undefined;
}

function untilBotsHaveMoved<T extends Vocabulary>(table: Table<T>): Promise<void> {
  return new Promise((resolve) => {
    const unwatch = table.watch(check);
    function check(): void {
      const { prompt, outcome } = table.scene();
      if (!prompt && !outcome) return;
      unwatch();
      resolve();
    }
    check();
  });
}

/** Maps keys to intents until the player quits. Ctrl-C never waits for a bot. */
export async function keyLoop<T extends Vocabulary>(
  sitting: Sitting<T>,
  screen: Screen<T>,
): Promise<void> {
  const { table, keeper, greeting, recap } = sitting;
  /** Counts what people have done to the game, so that an answer can be known to be stale. */
  let decisions = 0;
  const reel = new Reel<Moment<T>>(
    { scene: table.scene(), beat: null },
    (shown, next) => screen.pause?.(shown, next) ?? 0,
    (moment) => {
      screen.show(moment);
      draw();
    },
  );

  /** A frame waits for the save, so that a move which has been seen survives a kill. */
  function draw(): void {
    const { scene } = reel.shown;
    const window = { ...currentPage(), rows: Math.max(1, currentRows() - 1) };
    const frame = [...screen.draw(scene, window), keyBar(screen.keys(scene), window)];
    void keeper.flush().then(() => terminal.draw(frame));
  }

  function tell(passages: readonly Passage[]): void {
    screen.tell(passages);
    draw();
  }

  function follow(change: Change<T>): void {
    const beat = change.kind === "played" ? change.beat : null;
    reel.add({ scene: table.scene(), beat });
    if (beat && !beat.answer) return;
    if (beat) decisions += 1;
    reel.hurry();
  }

  async function hint(): Promise<void> {
    tell([say("Thinking…", "aside")]);
    const advice = await table.hint();
    const scene = table.scene();
    if (!advice || !scene.prompt) return;
    const label = table.box.wording.label(advice.move, scene.prompt, scene.view);
    screen.pointTo?.(advice.move, scene);
    tell([say(`Hint: ${sentence(label)} ${advice.why}`, "aside")]);
  }

  async function checkSaved(): Promise<void> {
    const failure = await keeper.flush();
    if (failure) tell([say(`Not saved: ${failure}`, "bad")]);
  }

  async function answer(intent: Intent<T>): Promise<void> {
    if (commandIn(intent) === "hint" && table.scene().prompt) return hint();
    const before = decisions;
    const reply = await (intent.kind === "move"
      ? attempt(table, intent.move)
      : hear(sitting, intent.line));
    const said = reply.kind === "refused" ? [say(reply.reason, "bad")] : (reply.passages ?? []);
    // What came of a move has been drawn, and needs no words.
    if (decisions === before) tell(commandIn(intent) === "help" ? [...said, KEY_HELP] : said);
    await checkSaved();
  }

  function intentOf(key: Key): Intent<T> | null {
    if (!key.isControl) return screen.press(key, reel.shown.scene);
    const line = SHORTCUTS[key.name];
    return line ? { kind: "line", line } : null;
  }

  async function run(): Promise<void> {
    screen.show(reel.shown);
    const opening = keeper.path === null ? [greeting, NOT_SAVING] : [greeting];
    tell(screen.needsNoRecap ? opening : [...opening, ...recap]);
    void table.settle().then(checkSaved);
    for await (const key of terminal.keys()) {
      if (screen.queuesKeys) {
        await untilBotsHaveMoved(table);
        reel.hurry();
      }
      const intent = intentOf(key);
      if (intent && commandIn(intent) === "quit") return;
      if (intent || isEnter(key)) reel.hurry();
      if (intent) void answer(intent);
      draw();
    }
  }

  const terminal = takeTerminal(draw);
  const unwatch = table.watch(follow);
  try {
    await Promise.race([run(), terminal.interrupted]);
  } finally {
    unwatch();
    reel.stop();
    terminal.restore();
  }
}
