import { intro, isCancel, outro, select } from "@clack/prompts";
import { CATALOGUE } from "@parlor/games";
import { describeSave, formatSavedAt } from "../files/saves/describe.ts";
import { listSaves } from "../files/saves/folder.ts";
import { loadUi } from "../games.ts";
import { playNew } from "../session/play.ts";
import { asLines, write } from "../terminal/output.ts";
import { isRichTerminal } from "../terminal/page.ts";
import { printable } from "../terminal/printable.ts";
import { resume } from "./resume.ts";
import { saves } from "./saves.ts";

interface MenuItem {
  readonly label: string;
  readonly hint?: string | undefined;
  run(): Promise<void>;
}

const MOST_SAVES_OFFERED = 6;

export async function menu(): Promise<void> {
  if (!process.stdin.isTTY || !isRichTerminal()) return listEverything();
  intro("Parlor");
  const games = CATALOGUE.map(({ id, title, blurb }) => ({
    label: title,
    hint: blurb,
    run: () => startGame(id),
  }));
  const leave = { label: "Quit", run: async () => outro("Goodbye.") };
  await offer("What shall we play?", [...games, ...(await unfinishedGames()), leave]);
}

async function offer(message: string, entries: readonly MenuItem[]): Promise<void> {
  const options = entries.map(({ label, hint }, value) => ({ label, hint, value }));
  const chosen = await select({ message, options });
  if (isCancel(chosen)) outro("Goodbye.");
  else await entries[chosen]?.run();
}

async function startGame(id: string): Promise<void> {
  const ui = await loadUi(id);
  const entries = ui.variants.map(({ label, hint, options }) => ({
    label,
    hint,
    run: () => playNew(ui, options, {}),
  }));
  await (entries.length > 1 ? offer("Which way?", entries) : entries[0]?.run());
}

async function unfinishedGames(): Promise<MenuItem[]> {
  const entries: MenuItem[] = [];
  for (const file of await listSaves().catch(() => [])) {
    const { game, title, summary, isOver, path, savedAt } = await describeSave(file);
    if (game === null || isOver) continue;
    const label = printable(`Resume ${title}: ${summary}`);
    entries.push({ label, hint: formatSavedAt(savedAt), run: () => resume(path, {}) });
    if (entries.length === MOST_SAVES_OFFERED) break;
  }
  return entries;
}

/** Without a terminal to choose in, the menu is a list of what to type. */
async function listEverything(): Promise<void> {
  const games = CATALOGUE.flatMap(({ id, title, blurb }) => [
    `  parlor ${id}`,
    `      ${title}. ${blurb}.`,
  ]);
  await write(asLines(["Games:", ...games, "", "Saved games, for parlor resume:"]));
  await saves({});
}
