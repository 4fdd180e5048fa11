import {
  DIRECTIONS,
  entry,
  holderAt,
  type Moment,
  NONE,
  placeOf,
  type Slot,
  type WorldCommand,
} from "@parlor/core/adventure/internal";
import { wordsOf } from "../vocabulary.ts";
import { NO_MEMORY } from "./context.ts";
import { parseWorldLine } from "./parse-line.ts";

/** Stands for any subject that no rule knows. */
const NO_SUBJECT = "nothing in particular";

function meaningOf(line: string, moment: Moment): WorldCommand | null {
  const parsed = parseWorldLine(line, moment, { memory: NO_MEMORY, unfinished: null });
  return parsed.kind === "command" && parsed.rest === "" ? parsed.command : null;
}

const isSame = (one: WorldCommand | null, other: WorldCommand): boolean =>
  one?.verb === other.verb && `${one.firsts}` === `${other.firsts}` && one.second === other.second;

/**
 * The plainest line that the parser reads back as this command, which has one first object at most,
 * or else all those of one name. If no line means it, this is one that comes near.
 */
export function formatWorldCommand(moment: Moment, command: WorldCommand): string {
  const lines = linesFor(moment, command);
  return lines.find((line) => isSame(meaningOf(line, moment), command)) ?? lines[0] ?? "";
}

/**
 * The command itself, if some line means it. Otherwise the list that does the same to its first
 * object among others of that name, or `null`.
 */
export function typableCommand(moment: Moment, command: WorldCommand): WorldCommand | null {
  if (linesFor(moment, command).some((line) => isSame(meaningOf(line, moment), command)))
    return command;
  const includesIt = (list: WorldCommand | null): boolean =>
    list?.verb === command.verb &&
    list.second === command.second &&
    list.firsts.includes(command.firsts[0] ?? NONE);
  const lists = linesFor(moment, { ...command, isList: true });
  return lists.map((line) => meaningOf(line, moment)).find(includesIt) ?? null;
}

function linesFor(moment: Moment, command: WorldCommand): string[] {
  const { world } = moment;
  const { verb: ordinal, firsts, second, isList } = command;
  const verb = entry(world.verbs, ordinal);
  const objects: Record<Slot, number> = { first: firsts[0] ?? NONE, second };

  function namesFor(slot: Slot): string[] {
    const object = objects[slot];
    if (verb[slot] === "subject") return [world.subjects[object] ?? NO_SUBJECT];
    if (object === NONE) return [];
    if (verb[slot] === "direction") return [entry(DIRECTIONS, object)];
    const { name, words } = entry(world.things, object);
    const plain = wordsOf(name).join(" ");
    if (isList && slot === "first") return [`all ${plain}s`, `all ${plain}`];
    const holder = world.things[holderAt(world, placeOf(moment, object))];
    const byPlace = holder ? [`${plain} ${holder.holds ?? "on"} ${holder.name.toLowerCase()}`] : [];
    return [name.toLowerCase(), plain, words.join(" "), ...byPlace];
  }

  const fits = verb.phrases.filter((phrase) =>
    (["first", "second"] as const).every((slot) => objects[slot] === NONE || phrase.includes(slot)),
  );
  const lines = fits.flatMap((phrase) =>
    phrase.reduce<string[]>(
      (starts, part) => {
        const endings = typeof part === "string" ? namesFor(part) : part.slice(0, 1);
        return starts.flatMap((start) => endings.map((ending) => `${start} ${ending}`.trim()));
      },
      [""],
    ),
  );
  return verb.action === "go" ? [...namesFor("first"), ...lines] : lines;
}
