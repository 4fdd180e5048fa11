import {
  canAllMatter,
  checkScott,
  type ScottGoal,
  scottGoal,
  solveScott,
  type Unused,
} from "@parlor/bots/adventure/internal";
import type { ScottTables } from "@parlor/core/adventure";
import { entry, type Luck, type ScottAction } from "@parlor/core/adventure/internal";
import { scottLine } from "@parlor/parsers/adventure/internal";
import { quote, tidy } from "@parlor/parsers/internal";
import type { Flaw } from "../check/report.ts";
import type { SearchAdapter } from "../check/search-adapter.ts";
import { INTERPRETERS } from "../compiled.ts";
import { itemName, roomName } from "./wording.ts";

const WITHOUT_ALL = "GET ALL and DROP ALL, which can get round a puzzle, were not tried.";

function wordsOfAction({ verbs, nouns }: ScottTables, { verb, noun }: ScottAction): string {
  if (verb === 0) return noun === 0 ? "a continuation" : "an occurrence";
  const verbWord = verbs.words[verb]?.spelling ?? verb;
  const nounWord = noun === 0 ? "" : (nouns.words[noun]?.spelling ?? noun);
  return `${verbWord} ${nounWord}`.trim();
}

function flawsIn(tables: ScottTables, { rooms, things, rules, awards }: Unused): Flaw[] {
  const flaw = (kind: Flaw["kind"], message: string): Flaw => ({ kind, message, line: null });
  const item = (ordinal: number): string => `Item ${ordinal} (${itemName(tables, ordinal)})`;
  const action = (ordinal: number): string => wordsOfAction(tables, entry(tables.actions, ordinal));
  return [
    ...rooms.map((room) =>
      flaw("room", `Room ${room} (${roomName(tables, room)}) is never reached.`),
    ),
    ...things.map((thing) => flaw("thing", `${item(thing)} can never be obtained.`)),
    ...rules.map((rule) => flaw("rule", `Action ${rule} (${action(rule)}) never fires.`)),
    ...awards.map((treasure) => flaw("points", `${item(treasure)} can never be stored.`)),
  ];
}

function notesOn(tables: ScottTables, goal: ScottGoal, winText: string | undefined): string[] {
  const isMarked = goal.messages.length + goal.rooms.length > 0;
  if (goal.isAssumed && isMarked) {
    const messages = goal.messages.map((message) =>
      quote(entry(tables.messages, message).trim().replace(/\s+/g, " ")),
    );
    return [`The game does not mark its win, so it was taken to be ${messages.join(" or ")}.`];
  }
  if (isMarked || tables.treasuresNeeded > 0) return [];
  return [
    winText === undefined
      ? "The game has no treasures and does not mark a win; --win-text can say which message is one."
      : `No message or room in the game says ${quote(winText)}.`,
  ];
}

export function scottSearchAdapter(
  tables: ScottTables,
  luck: Luck,
  winText?: string,
): SearchAdapter {
  const goal = scottGoal(tables, winText);
  const winningWords = goal.messages.map((message) => tidy(entry(tables.messages, message)));
  const isAllUntried = canAllMatter(tables, goal, luck);
  return {
    notes: [...notesOn(tables, goal, winText), ...(isAllUntried ? [WITHOUT_ALL] : [])],
    untried: isAllUntried ? ["GET ALL", "DROP ALL"] : [],
    isChancy: tables.actions.some(({ verb, noun }) => verb === 0 && noun > 0 && noun < 100),
    statesForAHint: 120_000,
    check: (meter) => checkScott(tables, goal, luck, meter),
    solve: (cells, meter) => solveScott(tables, goal, cells, luck, meter),
    lineFor: (command) => (command.kind === "scott" ? scottLine(tables, command) : ""),
    isUnmarkedWin({ position, events }) {
      const said = tidy(
        events.map((event) => (event.kind === "told" ? event.passage.text : "")).join(" "),
      );
      return (
        winningWords.some((words) => said.includes(words)) ||
        goal.rooms.includes(INTERPRETERS.scott.view(position).room.id)
      );
    },
    flawsIn: (unused) => flawsIn(tables, unused),
  };
}
