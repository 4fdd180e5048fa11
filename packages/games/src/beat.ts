import { movesOf, type Playthrough, type Prompt, replay, type Vocabulary } from "@parlor/core";
import type { Box } from "./box.ts";
import type { Passage } from "./passage.ts";

/** A move and what came of it, as the people at the table saw it. */
export interface Beat<T extends Vocabulary> {
  /** `null` for the start of the game. */
  readonly answer: { readonly prompt: Prompt<T>; readonly move: T["move"] } | null;
  readonly events: readonly T["event"][];
  readonly view: T["view"];
}

/** The view of the person whose turn it is, or else of the first person. */
export function viewForPeople<T extends Vocabulary>(
  box: Box<T>,
  { game, options, state }: Playthrough<T>,
): T["view"] {
  const people = box.people(options);
  const toAct = game.prompt(state)?.seat;
  return game.view(state, people.find((seat) => seat === toAct) ?? people[0]);
}

export const beatOf = <T extends Vocabulary>(
  box: Box<T>,
  after: Playthrough<T>,
  answer: Beat<T>["answer"],
): Beat<T> => ({ answer, events: after.events, view: viewForPeople(box, after) });

/** The whole game so far, from its start. */
export function* recount<T extends Vocabulary>(
  box: Box<T>,
  playthrough: Playthrough<T>,
): Generator<Beat<T>> {
  const moves = movesOf(playthrough);
  let prompt: Prompt<T> | null = null;
  for (const moment of replay(playthrough)) {
    yield beatOf(box, moment, prompt && { prompt, move: moves[moment.turns.length - 1] });
    prompt = moment.game.prompt(moment.state);
  }
}

export const narrate = <T extends Vocabulary>(box: Box<T>, beats: readonly Beat<T>[]): Passage[] =>
  beats.flatMap(({ events, view }) => events.flatMap((event) => box.wording.narrate(event, view)));
