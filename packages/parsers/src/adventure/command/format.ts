import {
  DIRECTIONS,
  entry,
  type Moment,
  NONE,
  type Slot,
  type WorldCommand,
} from "@parlor/core/adventure/internal";
import { wordsOf } from "../vocabulary.ts";
import { NO_MEMORY } from "./context.ts";
import { parseWorldLine } from "./parse-line.ts";

/** Stands for any subject that no rule knows. */
const NO_SUBJECT = "nothing in particular";

/**
 * The plainest line that the parser reads back as this command, which has at most one first object.
 * Between things that no words tell apart, it is a line that means one of them.
 */
export function formatWorldCommand(moment: Moment, command: WorldCommand): string {
  const lines = linesFor(moment, command);
  const meansIt = (line: string): boolean => {
    const parsed = parseWorldLine(line, moment, { memory: NO_MEMORY, unfinished: null });
    if (parsed.kind !== "command" || parsed.rest !== "") return false;
    const { verb, firsts, second } = parsed.command;
    return (
      verb === command.verb && `${firsts}` === `${command.firsts}` && second === command.second
    );
  };
  return lines.find(meansIt) ?? lines[0] ?? "";
}

function linesFor({ world }: Moment, { verb: ordinal, firsts, second }: WorldCommand): string[] {
  const verb = entry(world.verbs, ordinal);
  const objects: Record<Slot, number> = { first: firsts[0] ?? NONE, second };

  function namesFor(slot: Slot): string[] {
    const object = objects[slot];
    if (verb[slot] === "subject") return [world.subjects[object] ?? NO_SUBJECT];
    if (object === NONE) return [];
    if (verb[slot] === "direction") return [entry(DIRECTIONS, object)];
    const { name, words } = entry(world.things, object);
    return [name.toLowerCase(), wordsOf(name).join(" "), words.join(" ")];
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
