import { expect, test } from "vitest";
import { recorded } from "./chance.ts";
import { ask, flowGame, resumePoint, tell } from "./flow.ts";
import { begin, play, playAll, undo } from "./playthrough.ts";
import { err, ok, unwrap } from "./result.ts";

function adder(chance = undefined) {
  const counts = { launches: 0 };
  const game = flowGame({
    id: "adder",
    rulesVersion: 1,
    chance,
    view: (snapshot) => snapshot,
    *flow(_options, dice) {
      counts.launches += 1;
      yield* tell("begun");
      let sum = 0;
      while (sum < 10) {
        const accept = (move) => (move > 0 ? ok(move) : err("small"));
        sum += yield* ask({ prompt: { id: "add", seat: "me" }, snapshot: sum, accept });
        yield* tell(sum, dice.draw());
      }
      return { outcome: { id: "full" }, snapshot: sum };
    },
  });
  return { game, counts, start: game.start({}, "parlor") };
}

test("playing on, refusals included, never replays", () => {
  const { game, counts, start } = adder();
  const first = unwrap(game.apply(start.state, 4));
  expect(game.apply(first.state, -1)).toEqual(err("small"));
  const last = unwrap(game.apply(first.state, 6));
  expect([start.events, first.events, last.events]).toEqual([
    ["begun"],
    [4, 0.6697030161989406],
    [10, 0.37141581535721724],
  ]);
  expect([game.prompt(last.state), game.outcome(last.state)]).toEqual([null, { id: "full" }]);
  expect(counts.launches).toBe(1);
});

test("two moves can be applied to one state, and each branch goes on", () => {
  const { game, start } = adder();
  const fork = unwrap(game.apply(start.state, 1)).state;
  const [left, right] = [2, 5].map((move) => unwrap(game.apply(fork, move)).state);
  expect(unwrap(game.apply(left, 1)).events).toEqual([4, 0.48311666789692465]);
  expect(unwrap(game.apply(right, 1)).events).toEqual([7, 0.48311666789692465]);
  expect(game.view(fork, "me")).toBe(1);
});

test("a state that has been through JSON plays on", () => {
  const { game, start } = adder();
  const copy = JSON.parse(JSON.stringify(unwrap(game.apply(start.state, 3)).state));
  expect(game.view(unwrap(game.apply(copy, 3)).state, "me")).toBe(6);
});

test("recorded draws can stand in for the seed", () => {
  const { game, start } = adder(() => recorded([0.25]));
  expect(unwrap(game.apply(start.state, 3)).events).toEqual([3, 0.25]);
});

test("undo runs a flow again only from its latest resume point, to the same effect", () => {
  let accepted = 0;
  const accept = (move) => {
    accepted += 1;
    return ok(move);
  };
  const after = (count, isResumable) => {
    const game = flowGame({
      view: (sum) => sum,
      *flow(_options, dice, sum = 0) {
        for (;;) {
          if (isResumable) yield* resumePoint(sum, dice);
          sum += dice.draw();
          for (let turn = 0; turn < 10; turn++)
            sum += dice.draw() * (yield* ask({ prompt: { seat: "me" }, snapshot: sum, accept }));
        }
      },
    });
    const long = unwrap(playAll(begin({ game, options: {}, seed: "" }), Array(count).fill(1)));
    accepted = 0;
    return game.view(unwrap(play(undo(long), 2)).state);
  };
  for (const count of [1, 9, 10, 11, 129, 2000, 2001, 2007]) {
    const fromTheStart = after(count, false);
    expect(accepted).toBe(count);
    expect(after(count, true)).toBe(fromTheStart);
    expect(accepted).toBeLessThan(10 + 8);
  }
});
