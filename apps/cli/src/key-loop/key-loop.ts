import type { Vocabulary } from "@parlor/core";
import { type Passage, say } from "@parlor/games";
import {
  BOT_TROUBLE,
  isWaiting,
  Pacer,
  parseCommand,
  type Request,
  type SeatClient,
  type Trouble,
} from "@parlor/games/frontend";
import { type Session, send } from "../session/session.ts";
import { currentPage, currentRows, paint } from "../terminal/page.ts";
import { keyBar } from "./bars.ts";
import { isEnter, type Key } from "./key.ts";
import { takeTerminal } from "./raw-terminal.ts";
import type { Screen } from "./screen.ts";

/** With the control key. */
const SHORTCUTS: Readonly<Record<string, "undo" | "redo">> = { u: "undo", r: "redo" };

const KEY_HELP = say(
  "Type / before these. Ctrl-U is undo, Ctrl-R is redo, and ? is hint.",
  "aside",
);

/** The screen hides the warning, with its reason, that was printed before it opened. */
const NOT_SAVING = say("This game is not being saved. To keep it, type /save FILE", "bad");

function commandIn<T extends Vocabulary>(request: Request<T>): string | undefined {
  if (request.kind !== "line") return request.kind;
  const command = parseCommand(request.line);
  return command.ok ? command.value?.name : undefined;
}

const warningsOf = ({ bots, unsaved }: Trouble): Passage[] => [
  ...(bots ? [say(`${BOT_TROUBLE[bots]} Press Enter to try again.`, "bad")] : []),
  ...(unsaved ? [say(`Not saved: ${unsaved}`, "bad")] : []),
];

/** Resolves when there is a use for a key: on the player's turn, or to retry the bots. */
function untilKeysCount<T extends Vocabulary>(client: SeatClient<T>): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = client.subscribe(check);
    function check(): void {
      const { scene, trouble } = client.snapshot();
      if (isWaiting(scene) && !trouble.bots) return;
      unsubscribe();
      resolve();
    }
    check();
  });
}

/** Maps keys to requests until the player quits. Ctrl-C never waits for a bot. */
export async function keyLoop<T extends Vocabulary>(
  session: Session<T>,
  screen: Screen<T>,
): Promise<void> {
  const { client, saving, greeting, company } = session;
  /** The player's own moves, counted so that an answer can be known to be drawn already, or stale. */
  let moves = 0;
  const pacer = new Pacer(client, screen.pace, globalThis, (frame, before) => {
    if (frame.snapshot !== before.snapshot) screen.show(frame);
    draw();
  });
  const unsubscribe = client.subscribe((update) => {
    if (update.kind === "played" && update.isOwn) moves += 1;
    if (update.kind === "rewound" && !update.isOwn) tell([]);
    if (update.kind === "trouble") draw();
  });
  const leaveCompany = company?.subscribe(draw);

  function draw(): void {
    const { scene } = pacer.shown.snapshot;
    const page = currentPage();
    const warnings = warningsOf(client.snapshot().trouble).flatMap((one) => paint(one, page));
    const foot = [...warnings, ...(company?.bars(page) ?? [])];
    const window = { ...page, rows: Math.max(1, currentRows() - 1 - foot.length) };
    const lines = [...screen.draw(scene, window), ...foot, keyBar(screen.keys(scene), window)];
    void saving.flush().then(() => terminal.draw(lines));
  }

  function tell(passages: readonly Passage[]): void {
    screen.tell(passages);
    draw();
  }

  async function carryOut(request: Request<T>): Promise<void> {
    const command = commandIn(request);
    const before = moves;
    if (command === "hint") tell([say("Thinking…", "aside")]);
    const answer = await send(session, request);
    if (answer.kind === "quit") terminal.interrupt();
    if (moves !== before) return;
    if (answer.advice) screen.pointTo?.(answer.advice.move, client.snapshot().scene);
    const said = answer.kind === "refused" ? [say(answer.reason, "bad")] : (answer.passages ?? []);
    // A line of chat has no answer, and should not wipe out the news.
    if (said.length === 0 && company) return;
    tell(answer.kind === "told" && answer.isHelp ? [...said, KEY_HELP] : said);
  }

  function requestFor(key: Key): Request<T> | null {
    const shortcut = SHORTCUTS[key.name];
    if (key.isControl && !shortcut) screen.pressControl?.(key);
    if (key.isControl) return shortcut ? { kind: shortcut } : null;
    const request = screen.press(key, pacer.shown.snapshot.scene);
    return request ?? (isEnter(key) && client.snapshot().trouble.bots ? { kind: "retry" } : null);
  }

  async function run(): Promise<void> {
    screen.show(pacer.shown);
    const recap = screen.needsNoRecap ? null : await client.send({ kind: "recap" });
    const isUnsaved = saving.path === null && !company;
    tell([greeting, ...(isUnsaved ? [NOT_SAVING] : []), ...(recap?.passages ?? [])]);
    for await (const key of terminal.keys()) {
      // A person may think for minutes, and there is the chat meanwhile.
      if (screen.queuesKeys && !company) await untilKeysCount(client);
      const request = requestFor(key);
      if (request && commandIn(request) === "quit") return;
      if (request || isEnter(key)) pacer.hurry();
      if (request) void carryOut(request);
      draw();
    }
  }

  const terminal = takeTerminal(draw);
  try {
    await Promise.race([run(), terminal.interrupted, ...(company ? [company.closed] : [])]);
  } finally {
    unsubscribe();
    leaveCompany?.();
    pacer.stop();
    terminal.restore();
  }
}
