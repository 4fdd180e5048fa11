import { expect, test } from "vitest";
import { decisionOf } from "./bot.ts";
import { pickUp } from "./chance.ts";
import { begin, movesOf, play, playAll, redo, replay, undo } from "./playthrough.ts";
import { err, ok, unwrap } from "./result.ts";
import { fromSave, toSave } from "./save.ts";

/** Two seats take turns to add a digit to a word of five. */
const word = {
  id: "word",
  rulesVersion: 3,
  start: () => ({ state: "", events: ["begun"] }),
  prompt: (state) =>
    state.length < 5 ? { id: "digit", seat: state.length % 2 ? "bot" : "player" } : null,
  apply: (state, digit) =>
    digit < 10 ? ok({ state: state + digit, events: [digit] }) : err("big"),
  view: (state, seat) => `${seat} sees ${state}`,
  outcome: (state) => (state.length < 5 ? null : { id: "done" }),
};

const after = (...moves) =>
  unwrap(playAll(begin({ game: word, options: {}, seed: "parlor" }), moves));

test("a move is refused with the game's reason, or because the game is over", () => {
  expect(play(after(1), 10)).toEqual(err({ kind: "refused", refusal: "big" }));
  expect(play(after(1, 2, 3, 4, 5), 6)).toEqual(err({ kind: "over" }));
});

test("undo goes back to a seat's last decision, and redo comes forward in order", () => {
  const undone = undo(undo(after(1, 2, 3, 4), ["player"]), ["player"]);
  expect(undone).toMatchObject({ state: "", undone: [1, 2, 3, 4] });
  expect(undo(undone)).toBeNull();
  expect(redo(redo(undone))).toMatchObject({ state: "12", undone: [3, 4] });
  expect(redo(after(1))).toBeNull();
});

test("a new move forgets the undone ones", () => {
  const branch = unwrap(play(undo(after(1, 2)), 7));
  expect(movesOf(branch)).toEqual([1, 7]);
  expect(branch.undone).toEqual([]);
});

test("replay visits the start and every move", () => {
  expect([...replay(after(1, 2))].map(({ state, events }) => [state, events])).toEqual([
    ["", ["begun"]],
    ["1", [1]],
    ["12", [2]],
  ]);
});

test("a save keeps the moves that redo would play", () => {
  const save = toSave(undo(after(1, 2)));
  expect(save).toEqual({
    formatVersion: 1,
    game: "word",
    rulesVersion: 3,
    options: {},
    seed: "parlor",
    moves: [1],
    undone: [2],
  });
  expect(redo(unwrap(fromSave(word, save))).state).toBe("12");
});

test("a save with an illegal move, even an undone one, says which", () => {
  const save = toSave(after());
  expect(fromSave(word, { ...save, moves: [1, 20] }).error.moveNumber).toBe(2);
  expect(fromSave(word, { ...save, moves: [1], undone: [2, 30] }).error.moveNumber).toBe(3);
});

test("a bot is told its own view, and a stream that only seed, seat and move number decide", () => {
  expect(decisionOf(after(1)).view).toBe("bot sees 1");
  expect(decisionOf(after(1)).chance).toEqual(decisionOf(undo(after(9, 2))).chance);
  expect(decisionOf(after(1)).chance).not.toEqual(decisionOf(after(1, 2, 3)).chance);
  expect(pickUp(decisionOf(after()).chance).draw()).toBe(0.10879320615536503);
  expect(decisionOf(after(1, 2, 3, 4, 5))).toBeNull();
});

test("undo replays only from a checkpoint, however long the game", () => {
  let applied = 0;
  const sum = {
    ...word,
    start: () => ({ state: 0, events: [] }),
    prompt: (state) => ({ id: "add", seat: state === 100 ? "rare" : "usual" }),
    apply: (state, move) => {
      applied += 1;
      return ok({ state: state + move, events: [] });
    },
  };
  const long = unwrap(playAll(begin({ game: sum, options: {}, seed: "" }), Array(5000).fill(1)));
  applied = 0;
  expect(undo(long).state).toBe(4999);
  expect(applied).toBeLessThan(8);
  applied = 0;
  let back = long;
  for (let left = 4999; left >= 4000; left--) {
    back = undo(back);
    expect(back.state).toBe(left);
  }
  expect(applied).toBeLessThan(5 * 1000);
  expect(undo(long, ["nobody"])).toBeNull();
  expect(undo(long, ["rare"])).toMatchObject({ state: 100, undone: { length: 4900 } });
});
