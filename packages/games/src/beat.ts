import { movesOf, type Playthrough, type Prompt, replay, type Vocabulary } from "@parlor/core";
import type { Box } from "./box.ts";
import type { Passage } from "./passage.ts";

/** A move and what came of it, as the people at the table saw it. */
export interface Beat<T extends Vocabulary> {
  /** `null` for the start, and for a bot's move, whose prompt would give its hand away. */
  readonly answer: { readonly prompt: Prompt<T>; readonly move: T["move"] } | null;
  readonly events: readonly T["event"][];
  readonly view: T["view"];
}

/** The person whose turn it is, or else the first person. */
export function seatShown<T extends Vocabulary>(
  box: Box<T>,
  { game, options, state }: Playthrough<T>,
): T["seat"] {
  const people = box.people(options);
  const toAct = game.prompt(state)?.seat;
  return people.find((seat) => seat === toAct) ?? people[0];
}

export const viewForPeople = <T extends Vocabulary>(
  box: Box<T>,
  playthrough: Playthrough<T>,
): T["view"] => playthrough.game.view(playthrough.state, seatShown(box, playthrough));

/** A person's move is seen from their own seat, even when the turn has passed to another. */
export function beatOf<T extends Vocabulary>(
  box: Box<T>,
  after: Playthrough<T>,
  made: Beat<T>["answer"],
): Beat<T> {
  const answer = made && box.people(after.options).includes(made.prompt.seat) ? made : null;
  const seat = answer?.prompt.seat ?? seatShown(box, after);
  return { answer, events: after.events, view: after.game.view(after.state, seat) };
}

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

/** A person's last move and all that has followed it, which is what they have yet to hear. */
export function latestBeats<T extends Vocabulary>(beats: Iterable<Beat<T>>): Beat<T>[] {
  let latest: Beat<T>[] = [];
  for (const beat of beats) {
    if (beat.answer) latest = [];
    latest.push(beat);
  }
  return latest;
}

/** The beats' events in words, in order, each told from the view that followed its move. */
export const narrate = <T extends Vocabulary>(box: Box<T>, beats: readonly Beat<T>[]): Passage[] =>
  beats.flatMap(({ events, view }) => events.flatMap((event) => box.wording.narrate(event, view)));
