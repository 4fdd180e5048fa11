import { expect, test } from "vitest";
import { parseElectionMove } from "./moves.ts";
import { deckShape } from "./shapes.ts";
import { parseState } from "./state.ts";

test.each([
  ["new york", "NY"],
  [" N.Y. ", "NY"],
  ["in", "IN"],
  ["WASHINGTON", "WA"],
  ["Washington, D.C.", "DC"],
])("%j is %s", (text, code) => {
  expect(parseState(text).value).toBe(code);
});

test.each([
  ["Pensylvania", "did you mean Pennsylvania?"],
  ["texsa", "did you mean Texas?"],
  ["north", "did you mean North Carolina or North Dakota?"],
  ["Narnia", "expected a state"],
])("%j gets help", (text, help) => {
  expect(parseState(text).error.message).toContain(help);
});

const hand = [
  { id: "a", name: "Oh, Hi, Ohio!" },
  { id: "b", name: "Stump Speech" },
];

test.each([
  ["1", { kind: "play", card: "a", state: null }],
  ["2 in", { kind: "play", card: "b", state: "IN" }],
  ["2, in Indiana", { kind: "play", card: "b", state: "IN" }],
  ["play stump speech in north dakota", { kind: "play", card: "b", state: "ND" }],
  ["2tx", { kind: "play", card: "b", state: "TX" }],
  ["oh hi ohio", { kind: "play", card: "a", state: null }],
  ["Done", { kind: "done" }],
])("%j is a play", (line, move) => {
  expect(parseElectionMove(line, { prompt: { id: "card" }, view: { hand } }).value).toEqual(move);
});

test.each([
  ["2 Inca", "expected a state"],
  ["stump speech in ohioo", "did you mean Ohio?"],
])("%j is no play", (line, help) => {
  expect(
    parseElectionMove(line, { prompt: { id: "card" }, view: { hand } }).error.message,
  ).toContain(help);
});

test("an answer is given by number or by name", () => {
  const moves = ["KS", "AR"].map((choice) => ({ kind: "answer", choice }));
  const read = (kind, line) =>
    parseElectionMove(line, {
      prompt: { id: "question", offer: { moves } },
      view: { question: { kind } },
    });
  expect(
    [read("capital", "little rock"), read("neighbour", "Arkansas"), read("capital", "1")].map(
      ({ value }) => value.choice,
    ),
  ).toEqual(["AR", "AR", "KS"]);
  expect(read("capital", "Topeca").error.message).toContain('did you mean "topeka"?');
});

const CARD = { id: "a", name: "A", quip: "Ha.", effects: [{ area: { kind: "small" }, steps: 1 }] };

test.each([
  [[CARD, CARD], "different ids"],
  [[{ ...CARD, pick: { kind: "anywhere" } }], "uses its pick"],
  [[{ ...CARD, question: "capital" }], "a state to ask about"],
  [[{ ...CARD, effects: [{ area: { kind: "state", code: "ZZ" }, steps: 1 }] }], '"TX"'],
])("a faulty deck is refused: %#", (deck, expected) => {
  expect(deckShape(deck).error.expected).toContain(expected);
});
