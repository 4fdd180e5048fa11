import { expect, test } from "vitest";
import { preferencesOf } from "./card-preferences.ts";

/** Why West, with two small hearts, would lead the higher after tricks in these suits. */
function reasonAfter(suits) {
  const tricks = [...suits].map((suit) => ({ leader: "S", winner: "W", cards: [`${suit}2`] }));
  const [natural] = preferencesOf({
    seat: "W",
    contract: { level: 3, strain: "NT", doubling: "", declarer: "S" },
    hands: { W: ["H6", "H5"] },
    unseen: ["HA"],
    tricks,
    trick: { leader: "W", cards: [] },
  });
  return natural.reason;
}

test("a rule for leads explains only an early lead of a fresh suit", () => {
  expect(reasonAfter("S")).toBe("From two cards, lead the higher.");
  expect(reasonAfter("H")).toMatch(/^It is the highest card that the hand has left/);
  expect(reasonAfter("SSSSDDDDCCC")).toMatch(/^It is the highest card that the hand has left/);
});
