import type { ScottTables } from "@parlor/core/adventure";
import type { ScottAction } from "@parlor/core/adventure/internal";
import { actionsAt, chainOf, does } from "./actions.ts";

/** Besides storing the treasures, it is a win to be told one of these or to stand in one of those. */
export interface ScottGoal {
  readonly messages: readonly number[];
  readonly rooms: readonly number[];
  /** Whether the messages were picked by their wording, because nobody said which wins. */
  readonly isAssumed: boolean;
}

const TREASURES_STORED = "well done.";
const VICTORY =
  /\b(congratulations|(you|i|we)('ve| have)? (win|won)(?!')|victory|victorious|well done|mission (is )?(accomplished|complete))/;
const DEFEAT = /\b(dead|died?|killed|lose|lost|failed)\b/;

const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();

const messagesOf = (actions: readonly ScottAction[]): number[] =>
  actions.flatMap(({ effects }) =>
    effects.flatMap(({ deed, first }) => (deed === "message" ? [first] : [])),
  );

function isWonByTreasures({ treasuresNeeded, items, actions }: ScottTables): boolean {
  const treasures = items.filter((item) => item.isTreasure).length;
  const isScored = actions.some((action) => does(action, "score"));
  return isScored && treasuresNeeded > 0 && treasures >= treasuresNeeded;
}

/** Whether nothing says what a win is, so that any ending but a death might be one. */
export const isUnstated = (tables: ScottTables, { messages, rooms }: ScottGoal): boolean =>
  messages.length === 0 && rooms.length === 0 && !isWonByTreasures(tables);

/** Each action with its continuations. */
function chainsOf(tables: ScottTables): ScottAction[][] {
  return tables.actions.flatMap(({ verb, noun }, head) =>
    verb === 0 && noun === 0 ? [] : [actionsAt(tables, chainOf(tables, head))],
  );
}

/** For a text that runs over several messages: those that are never printed without the rest. */
function messagesSpanning(tables: ScottTables, text: string): number[] {
  const says = (run: readonly number[]): boolean =>
    plain(run.map((message) => tables.messages[message] ?? "").join(" ")).includes(text);
  const runs = chainsOf(tables).map(messagesOf);
  const elsewhere = new Set(runs.filter((run) => !says(run)).flat());
  return runs.filter(says).flatMap((run) => {
    const end = run.findIndex((_, last) => says(run.slice(0, last + 1))) + 1;
    const start = run.findLastIndex((_, first) => says(run.slice(first, end)));
    return run
      .slice(start, end)
      .filter((message) => !elsewhere.has(message))
      .slice(-1);
  });
}

function statedGoal(tables: ScottTables, text: string): ScottGoal {
  if (isWonByTreasures(tables) && [text, `${text}.`].includes(TREASURES_STORED)) {
    return { messages: [], rooms: [], isAssumed: false };
  }
  const matching = (texts: readonly string[]): number[] =>
    texts.flatMap((each, ordinal) => (plain(each).includes(text) ? [ordinal] : []));
  const whole = matching(tables.messages);
  const messages = whole.length > 0 ? whole : [...new Set(messagesSpanning(tables, text))];
  const rooms = matching(tables.rooms.map((room) => room.text)).filter((room) => room > 0);
  return { messages, rooms, isAssumed: false };
}

function assumedGoal(tables: ScottTables): ScottGoal {
  const chains = chainsOf(tables);
  const isEnding = (chain: readonly ScottAction[]): boolean =>
    chain.some((action) => does(action, "end")) && !chain.some((action) => does(action, "die"));
  const inPlay = new Set(chains.filter((chain) => !isEnding(chain)).flatMap(messagesOf));
  const messages = [...new Set(chains.filter(isEnding).flatMap(messagesOf))].filter((message) => {
    const text = plain(tables.messages[message] ?? "");
    return !inPlay.has(message) && VICTORY.test(text) && !DEFEAT.test(text);
  });
  return { messages, rooms: [], isAssumed: messages.length > 0 };
}

/** `winText` is part of a message or of a room's description, in any case and with any spacing. */
export function scottGoal(tables: ScottTables, winText?: string): ScottGoal {
  const text = plain(winText ?? "");
  if (text !== "") return statedGoal(tables, text);
  if (isWonByTreasures(tables)) return { messages: [], rooms: [], isAssumed: false };
  return assumedGoal(tables);
}
