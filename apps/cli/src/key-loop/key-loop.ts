import type { Vocabulary } from "@parlor/core";
import { narrate, type Passage, type Reply, say } from "@parlor/games";
import { attempt, obey } from "@parlor/games/internal";
import { createHandOver, isHarmlessCommand } from "../hand-over.ts";
import { hear, type Sitting } from "../sitting.ts";
import { currentPage, paint } from "../terminal/page.ts";
import { CLOSED, type CommandLine, edit } from "./command-line.ts";
import { composeFrame } from "./frame.ts";
import { takeTerminal } from "./raw-terminal.ts";
import { isEnter, type Key, type Screen, SHORTCUTS } from "./screen.ts";

/** Draws a frame, reads one key and maps it to an intent, until the player quits. */
export async function keyLoop<T extends Vocabulary>(
  sitting: Sitting<T>,
  screen: Screen<T>,
): Promise<void> {
  const { table, keeper, opening } = sitting;
  let message: readonly Passage[] = opening;
  const handOver = createHandOver(table);
  let commandLine: CommandLine = CLOSED;

  function draw(): void {
    const page = currentPage();
    const scene = table.scene();
    const game = handOver.isDue(scene)
      ? paint(say(handOver.words(scene), "heading"), page)
      : screen.draw(scene, page);
    terminal.draw(composeFrame(game, message, commandLine, page));
  }

  function tell(passages: readonly Passage[]): void {
    message = passages;
    draw();
  }

  async function press(key: Key): Promise<Reply | null> {
    const isHandingOver = handOver.isDue(table.scene());
    if (commandLine.kind === "open" || key.text === "/") {
      commandLine = edit(commandLine.kind === "open" ? commandLine.text : "", key);
      if (commandLine.kind !== "entered") return null;
      return isHandingOver && !isHarmlessCommand(commandLine.text)
        ? null
        : hear(sitting, commandLine.text);
    }
    if (key.isControl) {
      const name = SHORTCUTS[key.name];
      return name ? obey(table, { name }) : null;
    }
    if (isHandingOver) {
      if (isEnter(key)) handOver.finish(table.scene());
      return null;
    }
    const intent = screen.press(key, table.scene());
    if (!intent) return null;
    return intent.kind === "move" ? attempt(table, intent.move) : hear(sitting, `/${intent.name}`);
  }

  async function run(): Promise<void> {
    draw();
    tell([...opening, ...narrate(table.box, await table.settle())]);
    for await (const key of terminal.keys()) {
      const reply = await press(key);
      if (reply?.kind === "quit") return;
      if (reply?.kind === "refused") tell([say(reply.reason, "bad")]);
      else tell(reply?.kind === "told" ? reply.passages : message);
      // The next key does not wait for the disk.
      void keeper.flush().then((failure) => failure && tell([say(`Not saved: ${failure}`, "bad")]));
    }
  }

  const terminal = takeTerminal(draw);
  const unwatch = table.watch(draw);
  try {
    await Promise.race([run(), terminal.interrupted]);
  } finally {
    unwatch();
    terminal.restore();
  }
}
