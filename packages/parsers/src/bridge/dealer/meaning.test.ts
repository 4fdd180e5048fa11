import { readFileSync } from "node:fs";
import { unwrap } from "@parlor/core";
import { expect, test } from "vitest";
import { parseDealerScript, parseMatchScript } from "./parse.ts";
import { findDeal } from "./search.ts";
import { carryOut, dice, evaluate, script } from "./testing/scripts.ts";

const sample = (name) =>
  readFileSync(new URL(`testing/cases/${name}.dlr`, import.meta.url), "utf8");
const printed = (text) => carryOut(text).output;
const dealt = (text) => carryOut(`produce 20 ${text}`, { format: "pbn" }).output;
const refusal = (text) => parseDealerScript(text).error?.message;

test("a range deals only hands within it", () => {
  const points = printed("produce 200 15 <= hcp(south) <= 17 action printes(hcp(south), \\n)");
  expect(new Set(points.trim().split("\n"))).toEqual(new Set(["15", "16", "17"]));
});

test.each([
  ["17 >= hcp(south) > 14", "17 >= hcp(south) && hcp(south) > 14"],
  ["0 <= spades(south) <= 1", "spades(south) <= 1"],
  ["low = 15 low <= hcp(south) <= low + 2", "hcp(south) >= 15 && hcp(south) <= 17"],
  ["clubs(west) < 4 < hearts(west) < spades(west)", "shape(west, 65xx + 75xx + 76xx + 85xx)"],
  ["spades(west) == hearts(west) == 4", "shape(west, 44xx)"],
  ["spades(west) == hearts(west) == 1", "shape(west, 11xx)"],
  ["spades(west) == hearts(west) >= 5", "shape(west, 55xx + 66xx)"],
  ["spades(west) > 4 == hearts(west) > 4", "(spades(west) > 4) == (hearts(west) > 4)"],
  ["spades(west) == 5 == 0", "spades(west) != 5"],
  ["hcp(west) > 9 == 0", "hcp(west) <= 9"],
  ["not hcp(north) > 10", "hcp(north) <= 10"],
  ["! hcp(north) < 10 and not spades(north) == 4", "hcp(north) >= 10 && spades(north) != 4"],
  ["points = hcp(west) not 8 <= points <= 17", "hcp(west) < 8 || hcp(west) > 17"],
  ["aces(west) and hcp(west) > 9 and 1", "aces(west) > 0 and hcp(west) > 9"],
  ["not spades(west)", "spades(west) == 0"],
  ["(not spades(west)) == 1", "spades(west) == 0"],
  ["!spades(west) + !hearts(west) >= 1", "shape(west, 0xxx + x0xx)"],
  ["!aces(west) == !aces(east)", "(aces(west) == 0) == (aces(east) == 0)"],
  ["!spades(west) * 5 + hcp(west) > 12", "hcp(west) + (spades(west) ? 0 : 5) > 12"],
  ["altcount 10 1 1 1 top5(west) == 5", "top3(west) == 5"],
  ["altcount 2 1 altcount 11 0 1 tens(west) + c13(west) == 4", "aces(west) + kings(west) == 4"],
  ["shape(west, any 4441 any 5440)", "shape(west, any 4441 + any 5440)"],
  ["shape(west, + 5xxx 6xxx - xxx0 7xxx)", "shape(west, 5xxx + 6xxx - xxx0 + 7xxx)"],
  ["hcp(west)>12and hcp(east)>9", "hcp(west) > 12 && hcp(east) > 9"],
  ["action printoneline hcp(west) > 19", "hcp(west) > 19"],
  ["action printoneline,\nhcp(west) > 19", "hcp(west) > 19"],
  ["action\nstrong = hcp(west) > 19 strong", "hcp(west) > 19"],
  ["action printall, condition hcp(west) > 19", "hcp(west) > 19"],
  ["Dealer = hcp(west) > 19\nDealer", "hcp(west) > 19"],
  ["seed = 9 rnd = 10 title = hcp(west) > seed + rnd\ntitle", "hcp(west) > 19"],
  ["pointcount 1\n2 <= hcp(west) <= 3", "aces(west) == 2 || aces(west) == 3"],
  ["pointcount hcp(west) == 0", "hcp(west) >= 0"],
  ["h5 = hearts(west) > 4 predeal south SA h5", "predeal south SA condition hearts(west) > 4"],
  ["d = 4 da = aces(west)\npredeal south SA\nda > 1", "predeal south SA condition aces(west) > 1"],
  ["s5 = 0 predeal south HA, S5", "predeal south HA, S5"],
  ["rnd(2) action printes(rnd(9))", "rnd(2)"],
])("%j deals what %j does", (text, plain) => {
  expect(dealt(text)).toContain('[Board "20"]');
  expect(dealt(text)).toBe(dealt(plain));
});

test("comparisons of bare numbers have the values that dealer gives them", () => {
  const runs = ["-2 < -1 <= 0", "2 < 3 > 0", "2 == 2 != 0", "0 == 0 < 0", "3 > 2 > 1"];
  expect(runs.map((run) => evaluate(run))).toEqual([0, 1, 1, 1, 0]);
});

test.each([
  [sample("two-conditions"), "a condition on line 1 and another on line 2"],
  ["condition 1\n\naction printoneline hcp(west) > 9", "line 1 and another on line 3"],
  ["hcp(south) >= 15 <= 17", "do not make a range"],
  ["15 <= hcp(south) >= 1", "do not make a range"],
  ["spades(west) != hearts(west) != 4", "do not make a range"],
  ["hcp(north) == 15 or 16", "a comparison of its own"],
  ["spades(north) or hearts(north) >= 5", "a comparison of its own"],
  ["hcp(north) && hcp(south) >= 12", "a comparison of its own"],
  ["not hcp(north) + hcp(south) > 20", "add brackets"],
  ["predeal south HAK\ns5", '"s5" could be cards or a name'],
  ["s5 = 1 predeal south HAK\nS5", '"S5" could be cards or a name'],
  ["s5 = 1 predeal south HAK,\ns5", '"s5" could be cards or a name'],
])("%j is refused, but a match that was saved with it goes on", (text, cause) => {
  expect(refusal(text)).toContain(cause);
  expect(findDeal(unwrap(parseMatchScript(text)), dice()).ok).toBe(true);
});

test("a frequency table with nothing between its bounds splits the deals, as in dealer", () => {
  expect(printed("generate 5 action frequency (7, 11, 10)")).toBe("Frequency :\nLow\t       5\n");
});

test("a name after a predeal is the condition", () => {
  expect(Number(printed(sample("name-after-predeal")).split(":")[1])).toBeCloseTo(5.4, 0);
  expect(script(sample("name-after-predeal")).predeal.S.cards).toEqual(["HA", "HK"]);
});

test("shapes need no sign between them", () => {
  expect(printed(sample("shape-no-plus")).match(/^n /gm)).toHaveLength(2);
});

test("rnd is even from 0 to one short of its bound, and a variable draws at each use", () => {
  const { run } = carryOut(sample("rnd"));
  // A hand has 12 points or more 34.8% of the time.
  expect(run.produced / run.generated).toBeCloseTo(0.348 / 4, 2);
  expect(new Set(printed("produce 99 action printes(rnd(3))"))).toEqual(new Set("012"));
  expect(Number(printed("r = rnd(2) produce 4000 action average r == r"))).toBeCloseTo(0.5, 1);
  expect(Number(printed("produce 4000 action average 2 <= rnd(10) < 7"))).toBeCloseTo(0.5, 1);
});

test("variables cannot multiply the calls of rnd without end", () => {
  const doublings = Array.from({ length: 40 }, (_, at) => `v${at + 1} = v${at} + v${at}`);
  expect(refusal(`v0 = rnd(2) ${doublings.join("\n")}`)).toContain("more than 1,000 times");
});

test("an empty list of actions prints nothing", () => {
  expect(carryOut(sample("bare-action"))).toMatchObject({ output: "", run: { produced: 1 } });
});

test("the last list of actions counts, and the first count of deals that is not 0", () => {
  expect(printed(sample("two-actions"))).toBe("second: 2\n");
  expect(script("produce 0 produce 3\nproduce 5")).toMatchObject({
    produce: 3,
    warnings: ['line 2: "produce" is repeated, and only the first counts'],
  });
});

test("a title is the boards' event, and a seed is kept", () => {
  expect(printed(sample("title")).match(/^n /gm)).toHaveLength(2);
  expect(dealt('title "Strong hands"')).toContain('[Event "Strong hands"]');
  expect([script("seed 42").seed, script("seed 0").seed]).toEqual(["42", null]);
});
