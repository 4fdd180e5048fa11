import { thingAt, verbAt } from "../cells.ts";
import { isDark, spell } from "../conditions.ts";
import { describe, failWith, say } from "../turn.ts";
import { possessions, sightingOf, topicsOnOffer } from "../visibility.ts";
import type { ActionHandler } from "./handler.ts";

// What changes nothing.

export const look: ActionHandler = (turn) => {
  describe(turn);
  return true;
};

export const inventory: ActionHandler = (turn) => {
  turn.events?.push({ kind: "inventory", sightings: possessions(turn) });
  return true;
};

export const examine: ActionHandler = (turn, { first }) => {
  if (isDark(turn)) return failWith(turn, "tooDarkToSee");
  turn.events?.push({
    kind: "examined",
    text: spell(turn, thingAt(turn, first).description),
    sighting: sightingOf(turn, first),
  });
  return true;
};

export const read: ActionHandler = (turn, { first }) => {
  const { writing } = thingAt(turn, first);
  if (isDark(turn)) return failWith(turn, "tooDarkToSee");
  if (writing.length === 0) return { action: "examine", first };
  say(turn, writing);
  return true;
};

export const search: ActionHandler = (turn, { first }) => {
  if (isDark(turn)) return failWith(turn, "tooDarkToSee");
  turn.events?.push({ kind: "searched", sighting: sightingOf(turn, first) });
  return true;
};

export const reply: ActionHandler = (turn, deed) => {
  const text = verbAt(turn, deed.verb).reply;
  if (text.length > 0) say(turn, text);
  else turn.events?.push({ kind: "unanswered", deed });
  return true;
};

export const talk: ActionHandler = (turn, deed, imply) => {
  const subjects = turn.events ? topicsOnOffer(turn, deed.first) : [];
  if (subjects.length === 0) return reply(turn, deed, imply);
  turn.events?.push({ kind: "topics", person: deed.first, subjects });
  return true;
};
