import fc from "fast-check";
import {
  begin,
  below,
  err,
  fromSave,
  ok,
  play,
  playAll,
  replay,
  toSave,
  unwrap,
} from "parlor/core";
import { checkLaws } from "parlor/games/laws";
import { describe, expect, test } from "vitest";
import { spoofFlow } from "./flow.ts";
import { spoofReducer } from "./reducer.ts";
import { SEATS, scoreAfter } from "./rules.ts";

const trial = {
  shapes: { options: ok, move: ok },
  options: [{ rounds: 1 }, { rounds: 20 }],
  moveLimit: 40,
  anyMove: (dice) => ({ guess: below(dice, 10) - 1 }),
};

function hideOtherHand(round, seat, dice) {
  const other = seat === "ann" ? "bob" : "ann";
  return { ...round, coins: { ...round.coins, [other]: below(dice, 4) } };
}

const secretsIn = (field) => ({
  seats: SEATS,
  disguise: (state, seat, dice) => ({ ...state, [field]: hideOtherHand(state[field], seat, dice) }),
});

const asReducer = { ...trial, game: spoofReducer, secrets: secretsIn("round") };
const asFlow = { ...trial, game: spoofFlow, secrets: secretsIn("snapshot") };

test("the right guess scores, whoever made it", () => {
  const round = { number: 2, coins: { ann: 1, bob: 3 }, called: 4, score: { ann: 0, bob: 0 } };
  expect(scoreAfter(round, 2)).toEqual({ ann: 0, bob: 1 });
  expect(scoreAfter({ ...round, called: 2 }, 4)).toEqual({ ann: 1, bob: 0 });
  expect(scoreAfter({ ...round, called: 2 }, 3)).toEqual({ ann: 0, bob: 0 });
});

test.each([
  ["reducer", asReducer],
  ["flow", asFlow],
])("the %s keeps the laws", (_form, lawful) => {
  expect(() => checkLaws(lawful)).not.toThrow();
});

test("nobody can tell the two forms apart, and each opens the other's saves", () => {
  const seen = ({ game, state, events }) => [
    game.prompt(state),
    game.outcome(state),
    SEATS.map((seat) => game.view(state, seat)),
    events,
  ];
  const guesses = fc.array(fc.integer({ min: -1, max: 7 }), { maxLength: 30 });
  const property = fc.property(fc.string(), guesses, (seed, tried) => {
    let reducer = begin({ game: spoofReducer, options: { rounds: 5 }, seed });
    let flow = begin({ game: spoofFlow, options: { rounds: 5 }, seed });
    for (const guess of tried) {
      const [a, b] = [play(reducer, { guess }), play(flow, { guess })];
      expect(b.ok ? seen(b.value) : b).toEqual(a.ok ? seen(a.value) : a);
      if (a.ok && b.ok) [reducer, flow] = [a.value, b.value];
    }
    expect(seen(unwrap(fromSave(spoofFlow, toSave(reducer))))).toEqual(seen(reducer));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["reducer", spoofReducer],
  ["flow", spoofFlow],
])("a million moves of the %s do not grow the stack", (_form, game) => {
  const moves = Array.from({ length: 1_000_000 }, (_, number) => ({ guess: 2 + (number % 2) }));
  const end = unwrap(playAll(begin({ game, options: { rounds: 500_000 }, seed: "long" }), moves));
  expect(game.outcome(end.state)).not.toBeNull();
  expect(JSON.parse(JSON.stringify(end.turns)).length).toBe(1_000_000);
  expect(replay(end).next().value.turns.length).toBe(0);
});

describe("the laws catch a game that", () => {
  const game = spoofReducer;
  let calls = 0;
  test.each([
    ["shows the other hand", { view: (state) => state.round }, "views keep secrets"],
    [
      "refuses what it offers",
      { apply: () => err({ kind: "taken" }) },
      "offered moves are accepted",
    ],
    [
      "accepts what it does not offer",
      {
        apply: (state, move) =>
          game.apply(state, move.guess > 6 ? game.prompt(state).offer.moves[0] : move),
      },
      "moves not on offer are refused",
    ],
    [
      "refuses without a reason",
      {
        apply: (state, move) => (game.apply(state, move).ok ? game.apply(state, move) : err(null)),
      },
      "a refusal has a reason",
    ],
    [
      "changes an earlier state",
      { apply: (state, move) => game.apply(Object.assign(state, { touched: true }), move) },
      "earlier states are untouched",
    ],
    [
      "depends on the outside",
      { start: (options, seed) => game.start(options, seed + calls++) },
      "replay and saves reproduce the state",
    ],
    [
      "never ends",
      { start: (_options, seed) => game.start({ rounds: 0 }, seed) },
      "a bounded game ends",
    ],
    [
      "offers nothing",
      { prompt: () => ({ id: "guess", seat: "ann", offer: { kind: "list", moves: [] } }) },
      "random play never sticks",
    ],
    [
      "holds what JSON cannot",
      { start: (_options, seed) => game.start({ rounds: Number.NaN }, seed) },
      "plain JSON",
    ],
    ["ends without an outcome", { outcome: () => null }, "a prompt or an outcome"],
  ])("%s", (_fault, change, law) => {
    expect(() => checkLaws({ ...asReducer, game: { ...game, ...change } })).toThrow(law);
  });
});
