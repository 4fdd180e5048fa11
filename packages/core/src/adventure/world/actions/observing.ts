import { isDark, spell } from "../conditions.ts";
import { thingAt, verbAt } from "../moment.ts";
import { possessions, sightingOf, topicsOnOffer } from "../sight.ts";
import { balk, describe, say } from "../turn.ts";
import type { Performer } from "./performer.ts";

// What changes nothing.

export const look: Performer = (turn) => {
  describe(turn);
  return true;
};

export const inventory: Performer = (turn) => {
  turn.events?.push({ kind: "inventory", sightings: possessions(turn) });
  return true;
};

export const examine: Performer = (turn, { first }) => {
  if (isDark(turn)) return balk(turn, "tooDarkToSee");
  turn.events?.push({
    kind: "examined",
    text: spell(turn, thingAt(turn, first).description),
    sighting: sightingOf(turn, first),
  });
  return true;
};

export const read: Performer = (turn, { first }) => {
  const { writing } = thingAt(turn, first);
  if (isDark(turn)) return balk(turn, "tooDarkToSee");
  if (writing.length === 0) return { action: "examine", first };
  say(turn, writing);
  return true;
};

export const search: Performer = (turn, { first }) => {
  if (isDark(turn)) return balk(turn, "tooDarkToSee");
  turn.events?.push({ kind: "searched", sighting: sightingOf(turn, first) });
  return true;
};

export const reply: Performer = (turn, deed) => {
  const text = verbAt(turn, deed.verb).reply;
  if (text.length > 0) say(turn, text);
  else turn.events?.push({ kind: "unanswered", deed });
  return true;
};

export const talk: Performer = (turn, deed, imply) => {
  const subjects = turn.events ? topicsOnOffer(turn, deed.first) : [];
  if (subjects.length === 0) return reply(turn, deed, imply);
  turn.events?.push({ kind: "topics", person: deed.first, subjects });
  return true;
};
