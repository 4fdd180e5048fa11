import { bridgeBoard, bySeat, declarerTricks } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { createRobot } from "../../robot.ts";
import { adviceAt, after, stateOf } from "../../testing/play.ts";
import { handOf } from "../../testing/problems.ts";
import { LineFinder } from "./common-line.ts";

/** The end of a notrump contract, with the ♠Q on either side. South, who is declarer, is on lead. */
function twinEndings(N, S, [withWest, withEast]) {
  const ending = (hands) => ({
    contract: { level: 3, strain: "NT", doubling: "", declarer: "S" },
    hands: bySeat((seat) => handOf({ N, S, ...hands }[seat])),
    tricks: [],
    trick: { leader: "S", cards: [] },
  });
  return { plays: [ending(withWest), ending(withEast)], honour: "SQ", misguess: 0.5 };
}

test("a two-way finesse always works double dummy, but no one line takes it both ways", () => {
  const twins = twinEndings("AJ2", "KT3", [
    { W: "Q54", E: "876" },
    { W: "854", E: "Q76" },
  ]);
  const finder = new LineFinder();
  expect(finder.goalAfter(twins, "S3")).toBe(3);
  expect([3, 2].map((goal) => finder.finds(twins, "S3", goal))).toEqual([false, true]);
});

test("a loser to exit with saves the guess, where a winner does not", () => {
  const findsWith = (ours, theirs, goal) => {
    const twins = twinEndings("AJ2.2", `KT3.${ours}`, [
      { W: `Q54.${theirs}`, E: "876.4" },
      { W: `854.${theirs}`, E: "Q76.4" },
    ]);
    return new LineFinder().finds(twins, `H${ours}`, goal);
  };
  expect([findsWith("3", "A", 3), findsWith("A", "3", 4)]).toEqual([true, false]);
});

test("declarer strips the hand and throws a defender in", () => {
  const robot = createRobot();
  const hands = { N: "KJ854.A5.AJ2.K73", S: "AQT92.K6.KT3.A84", W: "73.QJT83.754.J92" };
  let state = stateOf(hands, "6S P P P", "HQ H5 H2 HK SA S3 S4 S6 SQ S7 S5 H4 CA C2 C3 C6");
  while (bridgeBoard.prompt(state)) state = after(state, adviceAt(state, robot).move);
  const diamond = state.play.tricks.find(({ cards }) => cards[0][0] === "D");
  expect(declarerTricks(state.play)).toBe(12);
  // So it did not matter who had the queen.
  expect(diamond.leader).toMatch(/[EW]/);
});
