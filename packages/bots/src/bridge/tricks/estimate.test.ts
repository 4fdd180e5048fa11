import { pickUp, seeded, unwrap } from "@parlor/core";
import { bySeat, STRAINS, shuffleDeal } from "@parlor/core/bridge";
import { createSolver } from "@parlor/solver";
import { expect, test } from "vitest";
import { holdingOf } from "../bidding/hand/holding.ts";
import { handOf } from "../testing/problems.ts";
import { estimateTricks, tricksWith } from "./estimate.ts";

test("on deals that it was not fitted to, it is well within a trick of the solver", () => {
  const [dice, solver] = [pickUp(seeded("unfitted")), createSolver()];
  const errors = Array.from({ length: 50 }, (_, at) => {
    const [deal, strain] = [shuffleDeal(dice), STRAINS[at % STRAINS.length]];
    const { mean } = estimateTricks(
      bySeat((seat) => holdingOf(deal[seat])),
      strain,
    )("S");
    return mean - unwrap(solver.tricks(deal, { strain, declarer: "S" }));
  });
  expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeLessThan(0.85);
});

test("no luck makes a slam with two aces to lose, unless one can be ruffed", () => {
  const texts = {
    N: "KQJT9.KQJ.KQ.KQJ",
    E: "32.T987.T987.T98",
    S: "A8765.A432.J432.",
    W: "4.65.A65.A765432",
  };
  const hands = bySeat((seat) => holdingOf(handOf(texts[seat])));
  expect(tricksWith(estimateTricks(hands, "NT")("S"), 0.999999)).toBe(11);
  expect(tricksWith(estimateTricks(hands, "S")("S"), 0.999999)).toBe(12);
});
