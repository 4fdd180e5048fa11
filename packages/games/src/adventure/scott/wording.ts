import type { ScottTables } from "@parlor/core/adventure";
import {
  type AdventureResult,
  DIRECTIONS,
  type Direction,
  type ScottNotice,
  type ScottSight,
} from "@parlor/core/adventure/internal";
import type { ScottMisreading } from "@parlor/parsers/adventure/internal";
import { match } from "ts-pattern";
import { capitalise, counted, type Passage, say } from "../../text/passage.ts";

const LONGEST_HEADING = 64;
const LONGEST_NAME = 40;

export const NOTICES: Readonly<Record<ScottNotice, Passage>> = {
  needsDirection: say("I need a direction too."),
  noExit: say("I can't go in that direction."),
  darkIsDangerous: say("It's dangerous to move in the dark!", "bad"),
  brokeNeck: say("I fell down and broke my neck.", "bad"),
  notUnderstood: say("I don't understand that command."),
  notYet: say("I can't do that yet."),
  needsNoun: say("What? I need the name of something I know."),
  handsFull: say("I've too much to carry."),
  cannotGet: say("It's beyond my power to take that."),
  cannotDrop: say("It's beyond my power to drop that."),
  tooDarkToGet: say("It's too dark to find anything."),
  nothingToGet: say("There's nothing here that I can take."),
  nothingToDrop: say("I have nothing to drop."),
  lightDim: say("My light is growing dim.", "bad"),
  lightOut: say("My light has run out.", "bad"),
  died: say("I am dead.", "bad"),
};

export const explainMisreading = (misreading: ScottMisreading): string =>
  match(misreading)
    .with({ kind: "blank" }, () => "Tell me what to do, in one or two words.")
    .with({ kind: "unknownVerb" }, ({ word }) => `I don't know the word "${word}" as a verb.`)
    .with({ kind: "nothingToRepeat" }, () => "There's nothing to repeat yet.")
    .exhaustive();

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export const itemName = (tables: ScottTables, item: number): string =>
  oneLine(tables.items[item]?.text ?? "");

/** Items' names hold commas and full stops of their own, so dashes part them. */
const listOf = (tables: ScottTables, items: readonly number[]): string =>
  items
    .map((item) => itemName(tables, item))
    .filter((name) => name !== "")
    .join(" - ");

export function exitsOf(tables: ScottTables, room: number): Direction[] {
  const exits = tables.rooms[room]?.exits ?? [];
  return DIRECTIONS.filter((_, exit) => (exits[exit] ?? 0) !== 0);
}

function roomText(tables: ScottTables, ordinal: number): string {
  const room = tables.rooms[ordinal];
  const text = room?.text.trim() ?? "";
  if (text === "") return "I'm nowhere that I can describe.";
  return room?.isLiteral ? text : `I'm in a ${text}`;
}

/** "I'm on the shore of a lake. It is cold." becomes "Shore of a lake". */
export function roomName(tables: ScottTables, room: number): string {
  const [sentence = ""] = oneLine(roomText(tables, room)).split(/(?<=\w{3})[.!?;:](?: |$)/, 1);
  const name = sentence.replace(
    /^(?:I'm|I am|You're|You are) (?:(?:in|at|on) )?(?:an? |the )?/i,
    "",
  );
  if (name.length <= LONGEST_NAME) return capitalise(name);
  const wholeWords = name.slice(0, LONGEST_NAME).replace(/,? \S*$/, "");
  return `${capitalise(wholeWords)}…`;
}

export function describeItems(tables: ScottTables, sight: ScottSight): Passage {
  const list = listOf(tables, sight.items);
  return say(list === "" ? "I can see nothing else here now." : `I can also see: ${list}`);
}

export function describeRoom(tables: ScottTables, sight: ScottSight): Passage[] {
  if (sight.isDark) return [say("I can't see. It is too dark!", "heading")];
  const text = roomText(tables, sight.room);
  const isShort = text.length <= LONGEST_HEADING && !text.includes("\n");
  const exits = exitsOf(tables, sight.room).map(capitalise).join(", ") || "none";
  const passages = [say(text, isShort ? "heading" : "plain"), say(`Obvious exits: ${exits}.`)];
  const isBare = listOf(tables, sight.items) === "";
  return isBare ? passages : [...passages, describeItems(tables, sight)];
}

export const describeInventory = (tables: ScottTables, items: readonly number[]): Passage =>
  say(`I'm carrying: ${listOf(tables, items) || "nothing."}`);

export function describeScore({ treasuresNeeded }: ScottTables, stored: number): Passage {
  if (treasuresNeeded <= 0) return say("This game keeps no score.");
  const rating = Math.floor((100 * stored) / treasuresNeeded);
  return say(`I've stored ${counted(stored, "treasure")}. Out of 100, that rates ${rating}.`);
}

export function describeEnd(result: AdventureResult): Passage[] {
  const over = say("The game is now over.");
  return result === "won" ? [say("Well done.", "good"), over] : [over];
}
