import { err, ok } from "@parlor/core";
import { type ScottTables, scott } from "@parlor/core/adventure";
import {
  DIRECTIONS,
  entry,
  isScottRefusal,
  SCOTT_CELL,
  type ScottCommand,
  type ScottState,
  type ScottWord,
  scottSight,
} from "@parlor/core/adventure/internal";
import { parseScott } from "@parlor/parsers/adventure";
import {
  type AdventureMove,
  findScottWord,
  parseScottLine,
  type ScottSentence,
  scottOrdinal,
} from "@parlor/parsers/adventure/internal";
import type { AdventureView, ThingInView } from "../adventure.ts";
import type { Interpreter } from "../interpreter.ts";
import { narrate } from "./narrate.ts";
import { suggestionsFor } from "./suggestions.ts";
import { exitsOf, explainMisreading, itemName, roomName } from "./wording.ts";

/** Cut to three letters, these would be taken for UNDRESS, REST, TRADE and the like. */
const PARLORS_OWN: ReadonlySet<string> = new Set([
  "UNDO",
  "REDO",
  "HINT",
  "RESTART",
  "RESTORE",
  "TRANSCRIPT",
]);

/** Whether the game spells the word out as a verb of its own, and answers it without a noun. */
function isSurelyMeant(tables: ScottTables, word: string, { head }: ScottWord): boolean {
  const { verbs, wordLength, actions, actionsByVerb } = tables;
  const isHelp = word === "HINT" && head === scottOrdinal(verbs, "HELP", wordLength);
  const standsAlone = actionsByVerb[head]?.some((ordinal) => actions[ordinal]?.noun === 0) ?? false;
  return standsAlone && (isHelp || verbs.words[head]?.spelling === word);
}

/** Whether the game has a verb of this name, and does something with it. */
function claims(tables: ScottTables, typed: string): boolean {
  const word = typed.toUpperCase();
  const listed = findScottWord(tables.verbs, word, tables.wordLength);
  if (listed === undefined || !tables.actionsByVerb[listed.head]?.length) return false;
  if (PARLORS_OWN.has(word)) return isSurelyMeant(tables, word, listed);
  // A list may spell out more than the game compares, and show that its QUI is QUIET.
  return word.startsWith(listed.spelling) || listed.spelling.startsWith(word);
}

export interface ScottPosition {
  readonly title: string;
  readonly state: ScottState;
  /** What `again` repeats. */
  readonly last: ScottSentence | null;
}

function thingsOf(
  tables: ScottTables,
  items: readonly number[],
  isCarried: boolean,
): ThingInView[] {
  return items.flatMap((ordinal) => {
    const item = tables.items[ordinal];
    const name = itemName(tables, ordinal);
    if (item === undefined || name === "") return [];
    return [{ name, isScenery: false, suggestions: suggestionsFor(tables, item, isCarried) }];
  });
}

function viewOf({ title, state }: ScottPosition): AdventureView {
  const { tables } = state;
  const { sight, carried, stored, turns } = scott.view(state, "player");
  const { room, isDark } = sight;
  return {
    title,
    format: "scott",
    room: { id: room, name: isDark ? "Darkness" : roomName(tables, room), isDark },
    exits: isDark ? [] : exitsOf(tables, room),
    things: thingsOf(tables, sight.items, false),
    inventory: thingsOf(tables, carried, true),
    score: tables.treasuresNeeded > 0 ? { points: stored, most: tables.treasuresNeeded } : null,
    turns,
  };
}

const inWords = (go: ScottCommand): AdventureMove => ({
  command: go,
  words: DIRECTIONS[go.noun - 1] ?? "go",
});

export const scottInterpreter: Interpreter<ScottTables, ScottPosition> = {
  read(source) {
    const parsed = parseScott(source);
    return parsed.ok ? parsed : err([parsed.error]);
  },
  start(tables, { name, chance }, seed) {
    const { state, events } = scott.start({ tables, luck: chance }, seed);
    return {
      position: { title: name, state, last: null },
      events: narrate({ tables, before: null, typed: "" }, events),
    };
  },
  apply(position, { command, words }) {
    if (command.kind !== "scott") return err("That move belongs to another kind of adventure.");
    const step = scott.apply(position.state, command);
    if (!step.ok) return err("That move has a word that is not in this game.");
    const { tables, cells } = position.state;
    const turn = { tables, before: scottSight(cells), typed: command.typed };
    return ok({
      position: { ...position, state: step.value.state, last: { command, words } },
      events: narrate(turn, step.value.events),
      isRefused: step.value.events.some(
        (event) => event.kind === "notice" && isScottRefusal(event.notice),
      ),
    });
  },
  view: viewOf,
  outcome: ({ state }) => scott.outcome(state),
  offer: ({ state }) => scott.prompt(state)?.offer.moves.map(inWords) ?? [],
  hear(line, { state, last }) {
    const parsed = parseScottLine(line, state.tables, last);
    if (!parsed.ok) {
      return { kind: "refused", reason: explainMisreading(parsed.error), unfinished: null };
    }
    const { command, words, rest } = parsed.value;
    return { kind: "move", move: { command, words }, guesses: [], rest };
  },
  claims: (word, { state }) => claims(state.tables, word),
  cells: ({ state }) => state.cells,
  dice: ({ state }) => state.chance,
  roomOf: ({ state }) => entry(state.cells, SCOTT_CELL.room),
  withLuck: (position, luck) => ({ ...position, state: { ...position.state, luck } }),
  isClock: (_, cell) => cell === SCOTT_CELL.light || cell === SCOTT_CELL.counter,
  nudges: () => [],
};
