import { describe, expect, test } from "vitest";
import { pickUp, seeded } from "../engine/index.ts";
import { startingLeans } from "./race.ts";
import { ALL_STATES, byState, STATES } from "./states.ts";
import { electorsFrom, electorsOf, resultOf } from "./tally.ts";

/** The first seat has the states listed, and the second the rest. */
const split = (codes, firsts = 3, seconds = -3) =>
  byState((code) => (codes.split(" ").includes(code) ? firsts : seconds));

const sum = (count) => ALL_STATES.reduce((total, state) => total + count(state), 0);

test("the map has 538 electors, the census total, and 107 borders that run both ways", () => {
  expect([
    ALL_STATES.length,
    sum(({ electors }) => electors),
    sum(({ population }) => population),
  ]).toEqual([51, 538, 331_449_281]);
  expect(
    sum(
      ({ code, neighbours }) =>
        neighbours.filter((other) => STATES[other].neighbours.includes(code)).length,
    ),
  ).toBe(2 * 107);
});

test("the winner takes all, but for the districts of a close Maine or Nebraska", () => {
  expect([1, -1].map((lean) => electorsFrom("CA", lean, "first"))).toEqual([54, 0]);
  expect([3, 1, -1, -3].map((lean) => electorsFrom("ME", lean, "first"))).toEqual([4, 3, 1, 0]);
  expect([3, 1, -1, -3].map((lean) => electorsFrom("NE", lean, "first"))).toEqual([5, 4, 1, 0]);
});

test("narrow wins in twelve big states beat more votes", () => {
  const result = resultOf(split("CA TX FL NY PA IL OH GA NC MI NJ VA", 1, -9));
  expect(result).toMatchObject({
    winner: "first",
    electors: { first: 281, second: 257 },
    house: null,
    isUpset: true,
  });
  expect(result.votes.first + result.votes.second).toBe(331_449_281);
});

describe("at 269 each, the House", () => {
  test("goes with the most states, and DC has no vote", () => {
    const result = resultOf(split("CA TX FL NY PA IL OH GA NC MI WA DC"));
    expect(result).toMatchObject({
      electors: { first: 269 },
      house: { first: 11, second: 39 },
      winner: "second",
    });
  });

  test("leaves 25 to 25 to the popular vote", () => {
    const half = "CA TX FL NY PA AK DE ND SD VT WY HI ID MT NH RI WV NM AR IA KS MS NV UT MI";
    expect(resultOf(split(half, 5, -3))).toMatchObject({
      electors: { first: 269 },
      house: { first: 25, second: 25 },
      winner: "first",
      isUpset: false,
    });
    expect(resultOf(split(half, 3, -5)).winner).toBe("second");
  });
});

test("starting maps are close, and favour neither seat", () => {
  const leads = Array.from(
    { length: 200 },
    (_, seed) => electorsOf(startingLeans(pickUp(seeded(String(seed))))).first - 269,
  );
  expect(Math.max(...leads.map(Math.abs))).toBeLessThanOrEqual(5);
  expect(Math.abs(leads.reduce((total, lead) => total + lead) / leads.length)).toBeLessThan(0.7);
});
