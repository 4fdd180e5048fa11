import fc from "fast-check";
import { expect, test } from "vitest";
import { parOf } from "./par.ts";
import { northSouthScore } from "./score.ts";

/** Each side's tricks in S H D C NT, as hex digits. */
function table(northSouth, eastWest, south = northSouth) {
  const row = (digits) =>
    Object.fromEntries(
      ["S", "H", "D", "C", "NT"].map((strain, place) => [
        strain,
        Number.parseInt(digits[place], 16),
      ]),
    );
  return { N: row(northSouth), E: row(eastWest), S: row(south), W: row(eastWest) };
}

function par(tricks, vulnerable = "None", dealer = "N") {
  const { score, contracts } = parOf(tricks, { dealer, vulnerable });
  return [
    score,
    ...contracts.map((one) => `${one.level}${one.strain}${one.doubling} ${one.declarers.join("")}`),
  ];
}

test("par is game when no sacrifice pays, and the sacrifice when one does", () => {
  expect(par(table("5a666", "83666"), "EW")).toEqual([420, "4H NS"]);
  expect(par(table("5a666", "83666"), "NS")).toEqual([300, "4SX EW"]);
});

test("a part-score is bid only as high as the opponents push it", () => {
  expect(par(table("95666", "48666"))).toEqual([140, "3S NS"]);
  expect(par(table("95666", "48666"), "EW")).toEqual([140, "2S NS"]);
});

test("only the partner who makes the contract declares it", () => {
  expect(par(table("77779", "66664", "77778"))).toEqual([400, "3NT N"]);
});

test("when both sides make one notrump, the dealer's does", () => {
  const both = table("55557", "55557");
  expect([par(both, "All", "N"), par(both, "All", "E")]).toEqual([
    [90, "1NT NS"],
    [-90, "1NT EW"],
  ]);
});

test("when nothing makes, par is to pass", () => {
  expect(par(table("66666", "66666"))).toEqual([0]);
});

test("on any table, there are par contracts and each has the par score", () => {
  const row = fc.stringMatching(/^[0-9a-d]{5}$/);
  const conditions = fc.record({
    dealer: fc.constantFrom(..."NESW"),
    vulnerable: fc.constantFrom("None", "NS", "EW", "All"),
  });
  const property = fc.property(row, row, conditions, (ours, theirs, { dealer, vulnerable }) => {
    const { score, contracts } = parOf(table(ours, theirs), { dealer, vulnerable });
    const scores = contracts.map((one) =>
      northSouthScore(
        { contract: { ...one, declarer: one.declarers[0] }, tricks: one.tricks },
        vulnerable,
      ),
    );
    expect([...new Set(scores)]).toEqual(score === 0 ? [] : [score]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
