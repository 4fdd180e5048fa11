import { expect, test } from "vitest";
import { carryOut, ONE_DEAL } from "./testing/scripts.ts";

const printed = (actions, deals = 1) =>
  carryOut(`${ONE_DEAL} produce ${deals} action ${actions}`).output.replace(/ +$/gm, "");

test("printall and printew set hands side by side", () => {
  expect(printed("printall, printew")).toBe(`   1.
A K T 9 2           Q J 3               8 7 6               5 4
Q 4                 A K J T 9 8 5       7 6 3               2
K                   Q 3 2               A J T 9             8 7 6 5 4
J 8 7 4 3           -                   A K 2               Q T 9 6 5

5 4                 Q J 3
2                   A K J T 9 8 5
8 7 6 5 4           Q 3 2
Q T 9 6 5           -

`);
});

test("the compact forms may add a value", () => {
  const hands = [
    "n AKT92.Q4.K.J8743",
    "e QJ3.AKJT985.Q32.",
    "s 876.763.AJT9.AK2",
    "w 54.2.87654.QT965",
  ];
  expect(printed("printoneline(hcp(north))")).toBe(`${hands.join(" ")} 13\n`);
  expect(printed("printcompact hcp(west), printoneline")).toBe(
    `${hands.join("\n")}\n2\n${hands.join(" ")}\n`,
  );
});

test("print gives each seat a page, with four hands to a row", () => {
  const [east, west, rest] = printed("print(west, east)", 5).split("\f");
  expect(east).toMatch(/^\s+East hands:\s+1\. +2\. +3\. +4\.\n(Q J 3\s+){4}[^.]+5\.\nQ J 3\n/);
  expect([west.includes("West hands:"), west.includes("Q J 3"), rest]).toEqual([true, false, ""]);
});

test("printes prints text and values, but no control codes", () => {
  expect(printed('printes "Hearts: ", hearts(east), \\n, printes("\x1b[2J\x9b")')).toBe(
    "Hearts: 7\n\uFFFD[2J\uFFFD",
  );
});

test("boards take the script's dealer and vulnerability, or else their number's", () => {
  const tags = (text) =>
    carryOut(`produce 2 ${text}`).output.match(/(?<=(Dealer|Vulnerable) ")\w+/g);
  expect(tags("action printpbn")).toEqual(["N", "None", "E", "NS"]);
  expect(tags("dealer west vulnerable all")).toEqual(["W", "All", "W", "All"]);
});

test("averages and frequencies count the deals produced", () => {
  const actions = `average "Points" hcp(north), average 2, frequency "Clubs" (clubs(east), 1, 2),
    frequency (hcp(north), 13, 14, hcp(west), 0, 1)`;
  expect(printed(actions, 3)).toBe(`Points: 13
2
Frequency Clubs:
Low\t       3
    1\t       0
    2\t       0
Frequency :
        Low      0      1   High    Sum
Low       0      0      0      0      0
  13      0      0      0      3      3
  14      0      0      0      0      0
High      0      0      0      0      0
Sum       0      0      0      3      3

`);
});

test.each([
  ["action printall", 40, 40],
  ["generate 7 action printall", 7, 7],
  ["generate 1234 action average 1", 1234, 1234],
  ["generate 1234 produce 5 action average 1", 5, 5],
  ["generate 1000001 condition 0", 1_000_001, 0],
  ["condition 0", 1_000_000, 0],
])("%s tries %i deals and produces %i", (text, generated, produced) => {
  expect(carryOut(text).run).toMatchObject({ generated, produced });
});

test("only misses in a row count towards giving up", () => {
  const { run } = carryOut("hcp(north) >= 25 produce 500");
  expect(run).toMatchObject({ produced: 500, fault: null });
  expect(run.generated).toBeGreaterThan(1_000_000);
});

test.each([
  ["tricks(north, clubs) > 7", 2000, 0, true],
  ["tricks(north, clubs) + tricks(south, clubs) > 14", 1000, 0, true],
  ["tricks(north, clubs) > 7 action average 1", 2000, 0, true],
  ["generate 2500 condition tricks(north, clubs) > 7", 2500, 0, false],
  ["action average tricks(north, clubs)", 1000, 1000, false],
  ["generate 2500 action average tricks(north, clubs)", 2500, 2500, false],
])(
  "with seven tricks on every deal, %s tries %i and produces %i",
  (text, generated, produced, isGivenUp) => {
    const { run } = carryOut(text, { countTricks: () => 7 });
    const fault = isGivenUp ? expect.stringContaining("solved 2,000 times") : null;
    expect(run).toMatchObject({ generated, produced, fault });
  },
);

test("only solves since the last deal kept count towards giving up", () => {
  let solves = 0;
  const countTricks = () => (++solves % 2000 === 0 ? 13 : 0);
  const { run } = carryOut("tricks(north, clubs) == 13 produce 3", { countTricks });
  expect(run).toMatchObject({ generated: 6000, produced: 3, fault: null });
});
