import { bySeat } from "@parlor/core/bridge";
import { createSolver } from "@parlor/solver";
import { expect, test } from "vitest";
import { playSingleDummy } from "./single-dummy.ts";
import { totalsAfter } from "./totals.ts";

const handOf = (text) =>
  text.split(".").flatMap((ranks, suit) => [...ranks].map((rank) => "SHDC"[suit] + rank));

/** The end of a notrump contract. South, who is declarer, is on lead. */
const ending = (hands) => ({
  contract: { level: 3, strain: "NT", doubling: "", declarer: "S" },
  hands: bySeat((seat) => handOf(hands[seat])),
  tricks: [],
  trick: { leader: "S", cards: [] },
});

test("a two-way finesse always works double dummy, but blind it is a guess", () => {
  const solver = createSolver();
  const plays = [
    ending({ N: "AJ2", E: "876", S: "KT3", W: "Q54" }),
    ending({ N: "AJ2", E: "Q54", S: "KT3", W: "876" }),
  ];
  expect(plays.map((play) => totalsAfter(solver, play).get("S3"))).toEqual([3, 3]);
  expect(playSingleDummy(solver, plays).sort()).toEqual([2, 3]);
});
