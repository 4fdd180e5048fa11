import { describe, expect, test } from "vitest";
import { begin, play, playAll, unwrap } from "../engine/index.ts";
import { boardOf } from "./board.ts";
import { bridgeBoard } from "./board-game.ts";
import { DEAL } from "./testing/hands.ts";
import { winnerOf } from "./trick.ts";

const moves = (kind, text) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((one) => ({ kind, [kind]: one }));
const start = begin({ game: bridgeBoard, options: { board: boardOf(1, DEAL) }, seed: "" });
const inFourSpades = (cards, ...more) =>
  unwrap(playAll(start, [...moves("call", "P P P 4S X P P P"), ...moves("card", cards), ...more]));
const seenBy = ({ state }, seat) =>
  Object.entries(bridgeBoard.view(state, seat).hands)
    .flatMap(([holder, cards]) => (cards ? holder : []))
    .join("");

test.each([
  ["H2 HA H3 HK", "S", "E"],
  ["H2 HA S2 HK", "S", "S"],
  ["H2 S2 S3 HA", "S", "S"],
  ["H2 SA DA CA", "NT", "N"],
])("%s with %s as trumps is won by %s", (cards, strain, winner) => {
  expect(winnerOf({ leader: "N", cards: cards.split(" ") }, strain)).toBe(winner);
});

test("declarer's left-hand opponent leads, declarer plays for dummy, and the winner leads next", () => {
  const toAct = (cards) => bridgeBoard.prompt(inFourSpades(cards).state).seat;
  expect(["", "HA", "HA H3", "HA H3 H2", "HA H3 H2 S8"].map(toAct).join("")).toBe("NWSWW");
});

test("dummy is seen only after the lead", () => {
  expect([
    seenBy(start, "S"),
    seenBy(inFourSpades(""), "S"),
    seenBy(inFourSpades("HA"), "S"),
  ]).toEqual(["S", "S", "ES"]);
});

test.each([
  ["HA", { kind: "card", card: "S7" }, { kind: "mustFollow", suit: "H" }],
  ["", { kind: "card", card: "SA" }, { kind: "notHeld", card: "SA", seat: "N" }],
  ["", { kind: "call", call: "5S" }, { kind: "auctionOver" }],
  ["", { kind: "agree" }, { kind: "noClaim" }],
  ["HA H3 H2 S8", { kind: "claim", tricks: 0 }, { kind: "impossibleClaim", fewest: 1, most: 13 }],
])("after %j, %j is refused", (cards, move, refusal) => {
  expect(play(inFourSpades(cards), move).error.refusal).toEqual(refusal);
});

describe("a claim", () => {
  const claimed = (...answers) =>
    inFourSpades(
      "HA H3 H2 S8",
      { kind: "claim", tricks: 11 },
      ...answers.map((kind) => ({ kind })),
    );

  test("stands when both defenders agree", () => {
    expect(bridgeBoard.outcome(claimed("agree").state)).toBeNull();
    expect(bridgeBoard.outcome(claimed("agree", "agree").state)).toMatchObject({
      id: "made",
      tricks: 11,
      score: -690,
    });
  });

  test("is withdrawn when either contests it", () => {
    expect(claimed("agree", "contest").state).toEqual(inFourSpades("HA H3 H2 S8").state);
  });
});

test("four passes end the board with no score", () => {
  const { state } = unwrap(playAll(start, moves("call", "P P P P")));
  expect(bridgeBoard.outcome(state)).toEqual({ id: "passed_out", contract: "Pass", score: 0 });
});
