import {
  checkScott,
  isWonByTreasures,
  lastWordsOf,
  type ScottGoal,
  ScottSolver,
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

/** Without dice, a hint only asks how far back the game was lost, which it does many times over. */
const SHARE_WITHOUT_DICE = 0.3;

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

const textOf = (tables: ScottTables, messages: readonly number[]): string =>
  messages
    .map((message) => tables.messages[message] ?? "")
    .join(" ")
    .trim()
    .replace(/\s+/g, " ");

function notesOn(tables: ScottTables, goal: ScottGoal, winText: string | undefined): string[] {
  const wins = [
    ...goal.messages.map((message) => textOf(tables, [message])),
    ...goal.endings.map(
      (ending) => textOf(tables, lastWordsOf(tables, ending)) || `action ${ending}`,
    ),
    ...goal.rooms.map((room) => roomName(tables, room)),
  ];
  if (goal.isAssumed) {
    const taken = [...new Set(wins)].map((win) => `"${win}"`).join(" or ");
    const doubt = goal.isSure
      ? ""
      : " If that is right, give its words as --win-text to look for dead ends too.";
    return [
      `The game does not mark its win, so it was taken to be ${taken}.`.replace(
        /([.!?]")\.$/,
        "$1",
      ) + doubt,
    ];
  }
  if (wins.length > 0 || isWonByTreasures(tables)) return [];
  return [
    winText === undefined
      ? "Nothing in the game marks a win; --win-text can say which message is one."
      : `No message or room in the game says ${quote(winText)}.`,
  ];
}

export function scottSearchAdapter(
  tables: ScottTables,
  luck: Luck,
  winText?: string,
): SearchAdapter {
  const goal = scottGoal(tables, winText);
  const wordsOf = (message: number): string => tidy(tables.messages[message] ?? "");
  const lastWords = goal.endings.map((ending) => lastWordsOf(tables, ending).map(wordsOf));
  let solver: ScottSolver | undefined;
  return {
    notes: notesOn(tables, goal, winText),
    isChancy: tables.actions.some(({ verb, noun }) => verb === 0 && noun > 0 && noun < 100),
    statesForAHint: 200_000,
    check: (meter) => checkScott(tables, goal, luck, meter),
    solve(cells, meter, dice) {
      if (!dice) return solveScott(tables, goal, cells, luck, meter.portion(SHARE_WITHOUT_DICE));
      solver ??= new ScottSolver(tables, goal, luck);
      return solver.inCommands(solver.solve(cells, meter, dice));
    },
    isPlainlyLost(cells) {
      solver ??= new ScottSolver(tables, goal, luck);
      return !solver.hope(Int32Array.from(cells));
    },
    isPause: (command) =>
      command === solver?.machine.moves[solver.machine.candidates.wait]?.command,
    lineFor: (command) => (command.kind === "scott" ? scottLine(tables, command) : ""),
    isUnmarkedWin({ position, events }) {
      const said = tidy(
        events.map((event) => (event.kind === "told" ? event.passage.text : "")).join(" "),
      );
      const isSaid = (words: string): boolean => said.includes(words);
      const hasEnded = INTERPRETERS.scott.outcome(position)?.id === "ended";
      return (
        goal.messages.map(wordsOf).some(isSaid) ||
        (hasEnded && lastWords.some((words) => words.every(isSaid))) ||
        goal.rooms.includes(INTERPRETERS.scott.view(position).room.id)
      );
    },
    wordEnding: (rule) => textOf(tables, lastWordsOf(tables, rule)),
    flawsIn: (unused) => flawsIn(tables, unused),
  };
}
