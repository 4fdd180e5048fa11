import { STANDARD_CARDS } from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { createRobot } from "../robot.ts";
import { SAYC, systemOf } from "../systems/system-of.ts";
import { adviceAt, stateOf } from "../testing/play.ts";

/** East and West play SAYC with these changes. */
const robotWith = (changes) =>
  createRobot({
    system: { NS: SAYC, EW: systemOf({ ...STANDARD_CARDS.sayc, ...changes }) },
  });
const standard = robotWith({});
const upsideDown = robotWith({
  attitude: "upside-down",
  count: "upside-down",
  suitPreference: "upside-down",
});

describe("against 3NT, when dummy has ♦KQJT5 and no entry", () => {
  const [N, E] = ["654.73.KQJT5.762", "T93.JT98.A63.QT9"];
  const TWO = { N, E, W: "QJ872.Q52.82.J85", S: "AK.AK64.974.AK43" };
  const THREE = { N, E, W: "QJ872.Q5.872.J85", S: "AK.AK642.94.AK43" };
  const at = (hands, cards) => stateOf(hands, "2NT P 3NT P P P", `S7 S4 S9 SK ${cards}`);

  test.each([
    ["82", TWO, "D8"],
    ["872", THREE, "D2"],
  ])("West gives count from %s", (_, hands, card) => {
    expect(adviceAt(at(hands, "D4"), standard).move.card).toBe(card);
  });

  test("East holds up twice if declarer has three, and is told why", () => {
    const { move, why } = adviceAt(at(TWO, "D4 D8 DK D3 DQ"), standard);
    expect(move.card).toBe("D6");
    expect(why).toContain("Partner's ♦8 looks high, which shows an even number of diamonds.");
  });

  test("East takes the second round if declarer has two", () => {
    expect(adviceAt(at(THREE, "D4 D2 DK D3 DQ"), standard).move.card).toBe("DA");
  });
});

describe("against 4♠, when West leads the ace from ♥AK84", () => {
  const [N, W] = ["KJ73.Q753.KJ4.Q3", "64.AK84.9753.T84"];
  const TWO = { N, W, E: "852.92.T862.A965" };
  const THREE = { N, W, E: "85.962.AQ82.9765" };
  const at = (hands, cards) => stateOf(hands, "1S P 3S P 4S P P P", `HA H3 ${cards}`);

  test.each([
    ["starts high-low with a doubleton", TWO, "H9"],
    ["discourages with three small", THREE, "H2"],
  ])("East %s", (_, hands, card) => {
    expect(adviceAt(at(hands, ""), standard).move.card).toBe(card);
  });

  test("West goes on after the nine, and switches after the two", () => {
    const { move, why } = adviceAt(at(TWO, "H9 H6"), standard);
    expect(move.card).toBe("HK");
    expect(why).toContain(
      "Partner's ♥9 looks high, which encourages hearts, and suggests a doubleton.",
    );
    expect(adviceAt(at(THREE, "H2 HT"), standard).move.card).not.toMatch(/^H/);
  });

  test("the two is read by the side's own card", () => {
    expect(adviceAt(at(TWO, "H2 H6"), upsideDown).move.card).toBe("HK");
  });

  const STRONG_DUMMY = "KJ73.QJ53.QJ4.Q3";

  test.each([
    ["high for diamonds", "64.AK84.K753.T84", "852.92.T862.9765", standard, "H8"],
    ["low for clubs", "64.AK84.9753.K84", "852.92.T862.9765", standard, "H4"],
    ["low for diamonds, upside down", "64.AK84.K753.T84", "852.92.T862.9765", upsideDown, "H4"],
  ])("West gives the ruff with a card that is %s", (_, W, E, robot, card) => {
    const [first, second] = robot === standard ? ["H9", "H2"] : ["H2", "H9"];
    const state = at({ N: STRONG_DUMMY, W, E }, `${first} H6 HK H5 ${second} H7`);
    expect(adviceAt(state, robot).move.card).toBe(card);
  });

  test("having ruffed, East returns the suit that was asked for", () => {
    const hands = { N: STRONG_DUMMY, W: "64.AK84.9753.A84", E: "852.92.T862.9765" };
    const { move, why } = adviceAt(at(hands, "H9 H6 HK H5 H2 H7 H4 HJ S2 HT"), standard);
    expect(move.card).toMatch(/^C/);
    expect(why).toContain(
      "Partner's ♥4 is low, which asks for clubs, the lower of the other side suits.",
    );
  });
});
