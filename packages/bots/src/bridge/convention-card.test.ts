import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CARD_FILE, conventionCard } from "../../../../scripts/convention-card/card.ts";
import { auctionInWords, handInWords } from "../../../../scripts/convention-card/words.ts";
import { SAYC } from "./sayc/system.ts";

test("the convention card is what the rules say", () => {
  const isFresh = readFileSync(CARD_FILE, "utf8") === conventionCard(SAYC);
  expect(isFresh, "docs/reference/convention-card.md is stale; run npm run convention-card").toBe(
    true,
  );
});

test("the card brackets the other side's calls, and spells out a hand", () => {
  expect(auctionInWords("1NT - 2C X")).toBe("1NT – (Pass) – 2♣ – (Double)");
  expect(handInWords("5+ H, 8+ hcp or stopper S; balanced")).toBe(
    "5+ cards in hearts, 8+ HCP or spades stopped; or balanced",
  );
});
