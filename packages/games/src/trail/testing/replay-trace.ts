import { readFileSync } from "node:fs";
import { begin, play, unwrap } from "@parlor/core";
import { trail } from "@parlor/core/trail";
import { parseTrailMove } from "@parlor/parsers/trail";
import { expect } from "vitest";

export const readTraces = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const lineOf = ({ answer, seconds }) =>
  seconds === undefined ? answer : `${answer} @${seconds}`;

/** Plays a game recorded from the 1975 program, and expects every number to match exactly. */
export function expectToReplay({ random, steps, end }) {
  let playthrough = begin({ game: trail, options: { rules: "1975", draws: random }, seed: "" });
  for (const step of steps) {
    const { state } = playthrough;
    const prompt = trail.prompt(state);
    expect(prompt?.id).toBe(step.ask);
    expect(state).toMatchObject(step.state ?? {});
    const clock = { seconds: null, isScripted: true };
    const move = parseTrailMove(lineOf(step), { prompt, view: trail.view(state, "party"), clock });
    // Only a non-number is refused, and that is the parser's doing.
    if (move.ok) playthrough = unwrap(play(playthrough, move.value));
  }
  const { outcome, date, ...figures } = end;
  expect(playthrough.state).toMatchObject({ ...figures, chance: { used: random.length } });
  expect(trail.outcome(playthrough.state)).toMatchObject(
    date ? { id: outcome, date } : { id: outcome },
  );
}
