import type { World } from "@parlor/core/adventure";
import {
  type AdventureResult,
  DIRECTIONS,
  entry,
  mostPoints,
  scoreOf,
  type WorldEvent,
  type WorldState,
} from "@parlor/core/adventure/internal";
import { definite, wordsOf } from "@parlor/parsers/adventure/internal";
import { match } from "ts-pattern";
import { counted, listed, type Passage, say } from "../../text/passage.ts";
import type { AdventureEvent } from "../adventure.ts";
import { wordWays } from "../wording.ts";
import { wordDone, wordImplied, wordObstacle, wordUnanswered } from "./answers.ts";
import * as sightings from "./descriptions.ts";

export const DARKNESS = "Darkness";

const VERDICTS: Readonly<Record<AdventureResult, Passage>> = {
  won: say("*** You have won ***", "good"),
  lost: say("*** You have lost ***", "bad"),
  ended: say("*** The end ***"),
};

const paragraphs = (...texts: readonly string[]): Passage[] =>
  texts
    .flatMap((text) => text.split(/\n{2,}/))
    .filter((text) => text !== "")
    .map((text) => say(text));

/** Puts a turn into words. `state` is from after it. */
export function narrateTurn(state: WorldState, events: readonly WorldEvent[]): AdventureEvent[] {
  const passages: Passage[] = [];
  let prefix = "";
  let isRunningOn = false;
  for (const event of withPointsLast(withoutImpliedSuccesses(events))) {
    if (event.kind === "turnedTo") {
      isRunningOn = passages.length > 0 && passages.at(-1)?.tone === "plain";
      prefix = `${entry(state.world.things, event.thing).name}: `;
    }
    for (const passage of wordEvent(state, event)) {
      const isPlain = passage.tone === "plain";
      const text = isPlain ? prefix + passage.text : passage.text;
      const above =
        isPlain && (isRunningOn || event.kind === "revealed") ? passages.pop() : undefined;
      const joint = event.kind === "revealed" ? " " : "\n";
      passages.push(say(above ? above.text + joint + text : text, passage.tone));
      prefix = "";
      isRunningOn = event.kind === "implied";
    }
  }
  const walks = events.flatMap((event): AdventureEvent[] =>
    event.kind === "walked" ? [{ ...event, direction: entry(DIRECTIONS, event.direction) }] : [],
  );
  const told = passages.length > 0 ? passages : [say("Done.")];
  return [...walks, ...told.map((passage): AdventureEvent => ({ kind: "told", passage }))];
}

/** Points are told after the prose that earns them, and an ending's prose before its verdict. */
function withPointsLast(events: readonly WorldEvent[]): WorldEvent[] {
  const points = events.filter(({ kind }) => kind === "scored");
  const others = events.filter(({ kind }) => kind !== "scored");
  const last = others.at(-1);
  if (last?.kind !== "ended") return [...others, ...points];
  return [
    ...others.slice(0, -1),
    { kind: "said", text: last.text },
    ...points,
    { ...last, text: "" },
  ];
}

/** "(first taking the lamp)" needs no "Taken." after it. */
function withoutImpliedSuccesses(events: readonly WorldEvent[]): WorldEvent[] {
  const isImplied = (at: number): boolean => events[at - 1]?.kind === "implied";
  return events.filter(
    ({ kind }, at) =>
      !(kind === "did" && isImplied(at)) && !(kind === "revealed" && isImplied(at - 1)),
  );
}

function wordEvent(state: WorldState, event: WorldEvent): Passage[] {
  const { world } = state;
  return match(event)
    .with({ kind: "walked" }, { kind: "turnedTo" }, () => [])
    .with({ kind: "said" }, ({ text }) => paragraphs(text))
    .with({ kind: "described" }, ({ scenery }) => [
      say(entry(world.rooms, scenery.room).name, "heading"),
      ...paragraphs(...sightings.wordScenery(world, scenery)),
    ])
    .with({ kind: "darkness" }, () => [
      say(DARKNESS, "heading"),
      say("It is too dark to see a thing."),
    ])
    .with({ kind: "noWay" }, ({ exits }) => {
      const directions = exits.map((direction) => entry(DIRECTIONS, direction));
      return [say(`You can't go that way. ${wordWays(directions)}`)];
    })
    .with({ kind: "implied" }, ({ action, thing }) => [say(wordImplied(world, action, thing))])
    .with({ kind: "did" }, ({ action, first, second }) => [
      say(wordDone(world, action, first, second)),
    ])
    .with({ kind: "balked" }, ({ obstacle, thing }) => [say(wordObstacle(world, obstacle, thing))])
    .with({ kind: "unanswered" }, ({ deed }) => [say(wordUnanswered(world, deed))])
    .with({ kind: "examined" }, ({ text, sighting }) =>
      paragraphs(sightings.wordExamined(world, text, sighting)),
    )
    .with({ kind: "searched" }, ({ sighting }) => [say(sightings.wordSearched(world, sighting))])
    .with({ kind: "revealed" }, ({ sighting }) =>
      paragraphs(sightings.contentsOf(world, sighting).join(" ")),
    )
    .with({ kind: "inventory" }, (held) => [say(sightings.wordInventory(world, held.sightings))])
    .with({ kind: "topics" }, ({ person, subjects }) => [say(wordTopics(world, person, subjects))])
    .with({ kind: "scored" }, ({ points }) => [
      say(
        `[Your score goes ${points < 0 ? "down" : "up"} by ${counted(Math.abs(points), "point")}.]`,
        "aside",
      ),
    ])
    .with({ kind: "ended" }, ({ ending, text }) => [
      ...paragraphs(text),
      VERDICTS[entry(world.endings, ending).result],
      ...(world.awards.length > 0 ? [say(wordFinalScore(state))] : []),
    ])
    .exhaustive();
}

function wordTopics(world: World, person: number, subjects: readonly number[]): string {
  // Subjects are kept in lower case, but a person's name deserves its capitals.
  const proper = world.things.filter(({ article }) => article === "").map(({ name }) => name);
  const names = subjects
    .map((subject) => entry(world.subjects, subject))
    .map((words) => proper.find((name) => wordsOf(name).join(" ") === words) ?? words);
  return `You could ask ${definite(entry(world.things, person))} about: ${listed(names, "or")}.`;
}

const wordFinalScore = (state: WorldState): string =>
  `You scored ${scoreOf(state)} out of ${mostPoints(state.world)}, in ${counted(state.turns, "turn")}.`;
