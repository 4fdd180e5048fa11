import { err, ok } from "@parlor/core";
import { type World, worldGame } from "@parlor/core/adventure";
import {
  DIRECTIONS,
  entry,
  isOnPlayer,
  mostPoints,
  passes,
  placeOf,
  ROOM_CELL,
  spell,
  type WorldCommand,
  type WorldState,
} from "@parlor/core/adventure/internal";
import { parseWorld } from "@parlor/parsers/adventure";
import {
  lexiconOf,
  type Memory,
  NO_MEMORY,
  parseWorldLine,
  remember,
} from "@parlor/parsers/adventure/internal";
import { match } from "ts-pattern";
import { type Passage, say } from "../../text/passage.ts";
import type { AdventureEvent, AdventureView, ThingInView } from "../adventure.ts";
import type { Heard, Interpreter } from "../interpreter.ts";
import { DARKNESS, narrateTurn } from "./narration.ts";
import { suggestionsFor, targetsAmong } from "./suggestions.ts";

export interface WorldPosition {
  readonly title: string;
  readonly state: WorldState;
  readonly memory: Memory;
}

function viewOf({ title, state }: WorldPosition): AdventureView {
  const { world } = state;
  const { room, isDark, exits, scope, score, turns } = worldGame.view(state, "player");
  const targets = targetsAmong(state, scope);
  const shown = (thing: number): ThingInView => {
    const { name, isScenery, isPerson } = entry(world.things, thing);
    return {
      name,
      isScenery: isScenery && !isPerson,
      suggestions: suggestionsFor(state, thing, targets),
    };
  };
  const isHeld = (thing: number): boolean => isOnPlayer(placeOf(state, thing));
  return {
    title,
    format: "yaml",
    room: { id: room, name: isDark ? DARKNESS : entry(world.rooms, room).name, isDark },
    exits: exits.map((direction) => entry(DIRECTIONS, direction)),
    things: scope.filter((thing) => !isHeld(thing)).map(shown),
    inventory: scope.filter(isHeld).map(shown),
    score: world.awards.length > 0 ? { points: score, most: mostPoints(world) } : null,
    turns,
  };
}

/** The rules offer only walking and looking. */
const wordsForOffer = ({ firsts: [direction] }: WorldCommand): string =>
  direction === undefined ? "look" : entry(DIRECTIONS, direction);

export const worldInterpreter: Interpreter<World, WorldPosition> = {
  read: parseWorld,

  start(world, { chance }, seed) {
    const { title } = world;
    const { state, events } = worldGame.start({ world, luck: chance }, seed);
    const titlePage: Passage[] = [say(title, "heading")];
    if (world.author) titlePage.push(say(`by ${world.author}`, "aside"));
    const opening = titlePage.map((passage): AdventureEvent => ({ kind: "told", passage }));
    return {
      position: { title, state, memory: NO_MEMORY },
      events: [...opening, ...narrateTurn(state, events)],
    };
  },

  apply(position, { command, words }) {
    if (command.kind !== "world") return err("That move belongs to another kind of adventure.");
    const step = worldGame.apply(position.state, command);
    if (!step.ok) {
      const isMalformed = step.error.kind === "malformed";
      return err(isMalformed ? "This world has no such move." : "You can't see any such thing.");
    }
    const { state, events } = step.value;
    const memory = remember(position.memory, state.world, command, words);
    return ok({
      position: { ...position, state, memory },
      events: narrateTurn(state, events),
      isRefused: events.some(({ kind }) => kind === "balked" || kind === "noWay"),
    });
  },

  view: viewOf,

  outcome({ state }) {
    const outcome = worldGame.outcome(state);
    return outcome && { id: outcome.id };
  },

  offer: ({ state }) =>
    worldGame
      .prompt(state)
      ?.offer.moves.map((command) => ({ command, words: wordsForOffer(command) })) ?? [],

  hear: (line, { state, memory }, unfinished) =>
    match(parseWorldLine(line, state, { memory, unfinished }))
      .returnType<Heard>()
      .with({ kind: "command" }, ({ command, words, guesses, rest }) => ({
        kind: "move",
        move: { command, words },
        guesses: guesses.map((guess) => `(${guess})`),
        rest,
      }))
      .with({ kind: "question" }, (question) => question)
      .with({ kind: "failure" }, (heard) => ({ ...heard, kind: "refused", reason: heard.text }))
      .exhaustive(),

  claims: (word, { state }) => lexiconOf(state.world).phrasings.has(word),

  cells: ({ state }) => state.cells,

  roomOf: ({ state }) => entry(state.cells, ROOM_CELL),

  withLuck: (position, luck) => ({ ...position, state: { ...position.state, luck } }),

  isClock: ({ state }, cell) => state.world.timers.some((timer) => timer.cell === cell),

  nudges({ state }) {
    const hint = state.world.hints.find(({ test }) => passes(state, test));
    return hint?.nudges.map((nudge) => spell(state, nudge)) ?? [];
  },
};
