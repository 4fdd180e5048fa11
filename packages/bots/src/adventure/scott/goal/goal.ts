import type { ScottTables } from "@parlor/core/adventure";
import { actionsAt, chainOf, does } from "../actions.ts";
import { deepestEndings } from "./depth.ts";
import { type Ending, endingsOf, headsOf, messagesOf, textOf } from "./endings.ts";
import { plain, saysWon, type Tone } from "./wording.ts";

/** What wins a game, besides storing its treasures. */
export interface ScottGoal {
  /** It is a win to be told one of these, to stand in one of those, or to fire one of the last. */
  readonly messages: readonly number[];
  readonly rooms: readonly number[];
  readonly endings: readonly number[];
  /** Whether it was worked out from the game, because nobody said what wins. */
  readonly isAssumed: boolean;
  /** Whether it is sure enough for a proof to rest on. */
  readonly isSure: boolean;
  /** The actions that end the game in what is neither plainly a win nor plainly a loss. */
  readonly unclearEndings: readonly number[];
}

const TREASURES_STORED = "well done.";

export const NO_GOAL: ScottGoal = {
  messages: [],
  rooms: [],
  endings: [],
  isAssumed: false,
  isSure: true,
  unclearEndings: [],
};

export function isWonByTreasures({ treasuresNeeded, items, actions }: ScottTables): boolean {
  const treasures = items.filter((item) => item.isTreasure).length;
  const isScored = actions.some((action) => does(action, "score"));
  return isScored && treasuresNeeded > 0 && treasures >= treasuresNeeded;
}

/** For a text that runs over several messages: those that are never printed without the rest. */
function messagesSpanning(tables: ScottTables, text: string): number[] {
  const says = (run: readonly number[]): boolean => plain(textOf(tables, run)).includes(text);
  const runs = headsOf(tables).map((head) => messagesOf(actionsAt(tables, chainOf(tables, head))));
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

const matching = (texts: readonly string[], matches: (text: string) => boolean): number[] =>
  texts.flatMap((text, ordinal) => (ordinal > 0 && matches(text) ? [ordinal] : []));

function goalSaying(tables: ScottTables, matches: (text: string) => boolean): ScottGoal {
  const rooms = tables.rooms.map(({ text }) => text);
  return {
    ...NO_GOAL,
    messages: matching(tables.messages, matches),
    rooms: matching(rooms, matches),
  };
}

const isEmpty = ({ messages, rooms }: ScottGoal): boolean => messages.length + rooms.length === 0;

function statedGoal(tables: ScottTables, text: string): ScottGoal {
  const isByTreasures = isWonByTreasures(tables);
  if (isByTreasures && [text, `${text}.`].includes(TREASURES_STORED)) return NO_GOAL;
  const whole = goalSaying(tables, (each) => plain(each).includes(text));
  const messages =
    whole.messages.length > 0 ? whole.messages : [...new Set(messagesSpanning(tables, text))];
  const goal = { ...whole, messages };
  return { ...goal, isSure: isByTreasures || !isEmpty(goal) };
}

function assumedGoal(tables: ScottTables): ScottGoal {
  const all = endingsOf(tables);
  const actionsOf = (endings: readonly Ending[]): number[] => endings.map(({ action }) => action);
  const judged = (...tones: Tone[]): number[] =>
    actionsOf(all.filter(({ verdict }) => tones.includes(verdict)));
  const wins = judged("win");
  const known = { ...NO_GOAL, unclearEndings: judged("mixed", "neutral") };
  if (wins.length > 0) return { ...known, endings: wins, isAssumed: true };
  if (isWonByTreasures(tables)) return known;
  const unclearEndings = judged("mixed", "neutral", "ominous");
  const announced = goalSaying(tables, saysWon);
  if (!isEmpty(announced)) return { ...announced, unclearEndings, isAssumed: true };
  const endings = actionsOf(deepestEndings(tables, all));
  // Only where nothing at all can happen is there surely no win to overlook.
  return {
    ...NO_GOAL,
    endings,
    unclearEndings,
    isAssumed: endings.length > 0,
    isSure: tables.actions.length === 0,
  };
}

/** `winText` is part of a message or of a room's description, in any case and with any spacing. */
export function scottGoal(tables: ScottTables, winText?: string): ScottGoal {
  const text = plain(winText ?? "");
  return text === "" ? assumedGoal(tables) : statedGoal(tables, text);
}

/** The messages that are sure to be printed when one of the game's endings comes. */
export const lastWordsOf = (tables: ScottTables, ending: number): readonly number[] =>
  endingsOf(tables).find(({ action }) => action === ending)?.messages ?? [];
