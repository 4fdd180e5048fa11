import { STANDARD_CARDS } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { systemOf } from "../systems/system-of.ts";
import { auctionInWords } from "./calls.ts";
import { conditionInWords } from "./conditions.ts";
import { handInWords } from "./hands.ts";
import { systemInWords } from "./system.ts";

test.each([
  ["15-17 hcp, not balanced; 5+ S", "15-17 HCP, unbalanced; or 5+ cards in spades"],
  ["1 aces or not 3+ x", "1 ace or fewer than 3 cards in x"],
  ["not exposed", "no singleton or void, unless partner covers it"],
  ["0 aces, 0-1 short", "no aces, a singleton or void"],
  ["25+ combined, not H > S", "25+ HCP between us, hearts no longer than spades"],
])("the hand %s is put into words", (text, words) => expect(handInWords(text)).toBe(words));

test.each([
  ["not vulnerable, x > C", "we are not vulnerable; x ranks above clubs"],
  ["not reversed x, 2+ rounds", "“reversed x” does not hold; “rounds” is at least 2"],
  ["0 jumps, 1 my calls", "this call is no jump; I have bid or doubled once"],
])("the condition %s is put into words, known or not", (text, words) =>
  expect(conditionInWords(text)).toBe(words),
);

test("an auction names a rule as players do, and brackets the opponents' calls", () => {
  const names = new Map([["key-card", "Roman Key Card"]]);
  expect(auctionInWords("... [key-card] 5x(natural)", names)).toBe(
    "… – “Roman Key Card” – (5x [natural])",
  );
});

test.each(Object.values(STANDARD_CARDS))("no notation is left in the rules of $base", (card) => {
  const words = JSON.stringify(systemInWords(systemOf(card)));
  expect(words.match(/.{20}([@#|^]|undefined|Infinity|not no\b|it is not so).{20}/g)).toBeNull();
});
