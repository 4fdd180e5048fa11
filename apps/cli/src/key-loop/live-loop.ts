import type { Vocabulary } from "@parlor/core";
import { type Change, type Passage, say } from "@parlor/games";
import { parseCommand } from "@parlor/parsers/internal";
import { hear, type Sitting } from "../sitting.ts";
import { currentPage, currentRows } from "../terminal/page.ts";
import type { LiveScreen, Moment } from "./live-screen.ts";
import { takeTerminal } from "./raw-terminal.ts";
import { Reel } from "./reel.ts";
import { isEnter, SHORTCUTS } from "./screen.ts";

function commandIn(line: string): string | undefined {
  const command = parseCommand(line);
  return command.ok ? command.value?.name : undefined;
}

/** The key loop that never waits for a bot: keys are read, and moves drawn, while it thinks. */
export async function liveLoop<T extends Vocabulary>(
  sitting: Sitting<T>,
  screen: LiveScreen<T>,
): Promise<void> {
  const { table, keeper, opening } = sitting;
  /** Counts what people have done to the game, so that an answer can be known to be stale. */
  let decisions = 0;
  const reel = new Reel<Moment<T>>({ scene: table.scene(), events: [] }, screen.pause, (moment) => {
    screen.show(moment);
    draw();
  });

  function draw(): void {
    terminal.draw(screen.draw(reel.shown.scene, { ...currentPage(), rows: currentRows() }));
  }

  function tell(passages: readonly Passage[]): void {
    screen.tell(passages);
    draw();
  }

  function follow(change: Change<T>): void {
    const beat = change.kind === "played" ? change.beat : null;
    reel.add({ scene: table.scene(), events: beat?.events ?? [] });
    if (beat && !beat.answer) return;
    if (beat) decisions += 1;
    reel.hurry();
  }

  async function hint(): Promise<void> {
    const advice = await table.hint();
    if (advice) screen.advise(advice, table.scene());
    draw();
  }

  async function answer(line: string): Promise<void> {
    if (commandIn(line) === "hint" && table.scene().prompt) return hint();
    const before = decisions;
    const reply = await hear(sitting, line);
    // What came of a move has been drawn, and needs no words.
    if (decisions === before)
      tell(reply.kind === "refused" ? [say(reply.reason, "bad")] : (reply.passages ?? []));
    const failure = await keeper.flush();
    if (failure) tell([say(`Not saved: ${failure}`, "bad")]);
  }

  async function run(): Promise<void> {
    screen.show(reel.shown);
    tell(opening);
    void table.settle();
    for await (const key of terminal.keys()) {
      const line = key.isControl ? SHORTCUTS[key.name] : screen.press(key, reel.shown.scene);
      if (line && commandIn(line) === "quit") return;
      if (line || isEnter(key)) reel.hurry();
      if (line) void answer(line);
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
