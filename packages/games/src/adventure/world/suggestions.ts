import {
  cellAt,
  entry,
  has,
  isLocked,
  isOpen,
  type Moment,
  NONE,
  placeOf,
  topicsOnOffer,
  WORN,
} from "@parlor/core/adventure/internal";
import type { Suggestion } from "../adventure.ts";

/** Keeps the view of a crowded room from growing by the square. */
const MOST_TARGETS = 12;

/** What a thing in hand could be put in or on, or given to. */
export const targetsAmong = ({ world }: Moment, scope: readonly number[]): number[] =>
  scope
    .filter((thing) => entry(world.things, thing).holds || entry(world.things, thing).isPerson)
    .slice(0, MOST_TARGETS);

/** The plain things to do with a thing. A puzzle's own verbs are left for the player to think of. */
export function suggestionsFor(
  moment: Moment,
  ordinal: number,
  targets: readonly number[],
): Suggestion[] {
  const { world } = moment;
  const thing = entry(world.things, ordinal);
  const { name } = thing;
  const suggestions: Suggestion[] = [];
  const offer = (label: string, isApt: boolean, line = `${label} ${name}`): void => {
    if (isApt) suggestions.push({ label, line: line.toLowerCase() });
  };
  const isHeld = has(moment, ordinal);
  const isWorn = placeOf(moment, ordinal) === WORN;

  offer("Examine", true);
  offer("Read", thing.writing.length > 0);
  offer("Take", !isHeld && !thing.isFixed);
  offer("Open", !isOpen(moment, ordinal));
  offer("Close", thing.openCell !== NONE && isOpen(moment, ordinal));
  offer("Unlock", isLocked(moment, ordinal));
  offer("Turn on", cellAt(moment, thing.switchCell) === 0);
  offer("Turn off", cellAt(moment, thing.switchCell) === 1);
  offer("Wear", thing.isWearable && !isWorn);
  offer("Take off", isWorn);
  offer("Eat", thing.isEdible);
  offer("Talk", thing.isPerson, `talk to ${name}`);
  for (const subject of topicsOnOffer(moment, ordinal)) {
    const words = entry(world.subjects, subject);
    offer(`Ask about ${words}`, true, `ask ${name} about ${words}`);
  }
  if (!isHeld || thing.isKept) return suggestions;

  offer("Drop", true);
  for (const other of targets) {
    const { name: target, holds, isPerson } = entry(world.things, other);
    offer(
      `Put ${holds} ${target}`,
      holds !== null && other !== ordinal,
      `put ${name} ${holds} ${target}`,
    );
    offer(`Give to ${target}`, isPerson, `give ${name} to ${target}`);
  }
  return suggestions;
}
