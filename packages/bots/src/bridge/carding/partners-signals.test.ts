import { SUITS } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { sourcesAt, stateOf } from "../testing/play.ts";
import { partnersSignals, partnersWish } from "./partners-signals.ts";

/** Against 4♠, for each suit from spades to clubs. */
function wishesAfter(hands, cards) {
  const { knowledge, turns } = sourcesAt(stateOf(hands, "1S P 3S P 4S P P P", cards));
  return SUITS.map((suit) => partnersWish(knowledge, partnersSignals(knowledge, turns), suit));
}

test("an opening lead that happens to be ruffed asks for no suit", () => {
  const hands = { N: "KJ73.Q753.KJ4.Q3", W: "64.KJ842.975.T84", E: "852..T8632.A9765" };
  expect(wishesAfter(hands, "H4 H3 S2 H6")).toEqual([0, 0, 0, 0]);
});

test("a low card stops discouraging once it proves to have been a singleton", () => {
  const hands = { N: "KJ73.QJ53.KJ4.Q3", W: "64.AK984.975.T84", E: "852.2.T862.A9765" };
  expect(wishesAfter(hands, "HA H3 H2 H6")).toEqual([0, -1, 0, 0]);
  expect(wishesAfter(hands, "HA H3 H2 H6 HK H5 C9 H7")).toEqual([0, 0, 0, 1]);
});

test("a discard's request lapses once the suit has been led", () => {
  const hands = { N: "KJ73.QJ53.KJ4.Q3", W: "A4.AK984.975.T84", E: "852.2.T862.A9765" };
  const led = "HA H3 H2 H6 HK H5 C9 H7 C4 C3 CA C2 S2 S6 SA S3";
  expect(wishesAfter(hands, led)).toEqual([0, 0, 0, 0]);
});
