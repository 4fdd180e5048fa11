import { pickUp, seeded } from "@parlor/core";
import { expect, test } from "vitest";
import { holdingOf } from "../bidding/hand/holding.ts";
import { type ExactLimits, exactDealer } from "./exact-dealer.ts";

const ANY = { min: 0, max: 40 };
const FREE: ExactLimits = {
  lengths: { S: ANY, H: ANY, D: ANY, C: ANY },
  hcp: ANY,
  cards: { S: 0, H: 0, D: 0, C: 0 },
};
/** It leaves the others the ace and three small spades. */
const OWN = holdingOf([
  "SK",
  "SQ",
  "SJ",
  "ST",
  "S9",
  "S8",
  "S7",
  "S6",
  "S5",
  "HA",
  "HK",
  "DA",
  "CA",
]);
const DEALS = 4000;

function shareWhere(first: Partial<ExactLimits>, isSo: (hands) => boolean): number {
  const deal = exactDealer(OWN, [{ ...FREE, ...first }, FREE, FREE]);
  const dice = pickUp(seeded("fair"));
  return Array.from({ length: DEALS }, () => deal(dice)).filter(isSo).length / DEALS;
}

const choose = (count: number, some: number): number =>
  some === 0 ? 1 : (count * choose(count - 1, some - 1)) / some;

test("a length is as likely as the count of hands makes it", () => {
  const hands = (spades: number): number => choose(4, spades) * choose(35, 13 - spades);
  const lengths = { ...FREE.lengths, S: { min: 2, max: 4 } };
  expect(shareWhere({ lengths }, ([one]) => one.lengths.S === 2)).toBeCloseTo(
    hands(2) / (hands(2) + hands(3) + hands(4)),
    1.5,
  );
});

test("so is each way to make up the points", () => {
  // The others share one ace, two kings, three queens, three jacks and thirty small cards.
  const ace = choose(30, 12);
  const twoHonours = (2 * 3 + choose(3, 2)) * choose(30, 11);
  const queenAndJacks = 3 * choose(3, 2) * choose(30, 10);
  const share = shareWhere({ hcp: { min: 4, max: 4 } }, ([one]) => (one.cards.S & 1) === 1);
  expect(share).toBeCloseTo(ace / (ace + twoHonours + queenAndJacks), 1.8);
});

test("the rarest hand is dealt at once, with the whole pack, and one too rare is refused", () => {
  const clubs = { ...FREE, lengths: { ...FREE.lengths, C: { min: 12, max: 13 } } };
  const holding = (points: number) => ({ ...clubs, hcp: { min: points, max: 40 } });
  const hands = exactDealer(OWN, [FREE, FREE, holding(10)])(pickUp(seeded("rare")));
  expect(hands[2]).toMatchObject({ lengths: { C: 12 }, cards: { S: 1 } });
  for (const suit of "SHDC")
    expect([OWN, ...hands].reduce((sum, { cards }) => sum + cards[suit], 0)).toBe(2 ** 13 - 1);
  expect(exactDealer(OWN, [FREE, FREE, holding(11)])).toBeNull();
});
