import { pickUp, seeded, shuffle, unwrap } from "@parlor/core";
import { PACK, SEATS, shuffleDeal } from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { SearchLimitError } from "./engine.ts";
import { createSolver, positionOf } from "./solver.ts";
import { plainValues, randomEnding } from "./testing/oracle.ts";

const ROUNDS = Number(process.env.PARLOR_ROUNDS ?? 1);

/** North, East, South and West, each as spades.hearts.diamonds.clubs. */
function dealOf(text) {
  const hands = text
    .split(" ")
    .map((hand) =>
      hand.split(".").flatMap((ranks, suit) => [...ranks].map((rank) => "SHDC"[suit] + rank)),
    );
  return Object.fromEntries(SEATS.map((seat, place) => [seat, hands[place]]));
}

const onLead = (text, strain, leader, cards = []) => ({
  hands: dealOf(text),
  strain,
  trick: { leader, cards },
});

test.each([
  [1, 200],
  [2, 400],
  [3, 600],
  [4, 600],
  [5, 400],
  [6, 60],
])("endings of %i cards agree with a plain search", { timeout: 3_600_000 }, (size, count) => {
  const solver = createSolver();
  const dice = pickUp(seeded(`endings of ${size}`));
  for (let ending = 0; ending < count * ROUNDS; ending++) {
    const position = positionOf(randomEnding(dice, size));
    const expected = plainValues(position);
    const among = shuffle(dice, PACK).slice(0, 26);
    const some = expected.filter(({ card }) => among.includes(card));
    const asked = JSON.stringify(position);
    expect(unwrap(solver.cardValues(position, among)), asked).toEqual(some);
    expect(unwrap(solver.cardValues(position)), asked).toEqual(expected);
  }
});

describe("positions from the books", () => {
  const solver = createSolver();

  test("a finesse works only if the king is in front of the ace", () => {
    expect(unwrap(solver.value(onLead("AQ... 54... 32... K6...", "NT", "S")))).toBe(2);
    expect(unwrap(solver.value(onLead("AQ... K6... 32... 54...", "NT", "S")))).toBe(1);
  });

  test("a simple squeeze needs the squeeze card first", () => {
    const values = unwrap(solver.cardValues(onLead("AJ.K.. ..543. 2.2..A KQ.A..", "NT", "S")));
    expect(Object.fromEntries(values.map(({ card, tricks }) => [card, tricks]))).toMatchObject({
      CA: 3,
      S2: 1,
    });
  });

  test("two stoppers hold in different hands, but one defender with both is squeezed", () => {
    expect(unwrap(solver.value(onLead("AJ.K.. .A.54. 2.2..A KQ..3.", "NT", "S")))).toBe(2);
    expect(unwrap(solver.value(onLead("AJ.K.. ..543. 2.2..A KQ.A..", "NT", "S")))).toBe(3);
  });

  test("with a suit each, trumps take everything, and at notrump the leader does", () => {
    const suit = "AKQJT98765432";
    const table = unwrap(solver.table(dealOf(`${suit}... .${suit}.. ..${suit}. ...${suit}`)));
    expect(table.N).toEqual({ S: 13, H: 0, D: 13, C: 0, NT: 0 });
    expect(table.W).toEqual({ S: 0, H: 13, D: 0, C: 13, NT: 0 });
  });

  test("a trace falls with declarer's slip, and rises with a defender's", () => {
    const deal = dealOf("AQ... 54... 32... K6...");
    const declaration = { strain: "NT", declarer: "S" };
    expect(
      unwrap(solver.trace(deal, declaration, ["S6", "SA", "S4", "S2", "SQ", "S5", "S3", "SK"])),
    ).toEqual([2, 2, 1, 1, 1, 1, 1, 1, 1]);
    expect(
      unwrap(solver.trace(dealOf("AQ... K6... 32... 54..."), declaration, ["S4", "SQ", "S6"])),
    ).toEqual([1, 1, 1, 2]);
  });

  test("with no cards left there are no tricks", () => {
    expect(unwrap(solver.value(onLead("... ... ... ...", "S", "N")))).toBe(0);
    expect(unwrap(solver.cardValues(onLead("... ... ... ...", "S", "N")))).toEqual([]);
  });
});

describe("whole deals", () => {
  const dice = pickUp(seeded("whole deals"));
  const deals = Array.from({ length: 3 }, () => shuffleDeal(dice));

  test("too little memory makes the search longer, and changes no answer", () => {
    const [ample, cramped] = [createSolver(), createSolver({ memory: 2 ** 20 })];
    for (const deal of deals) expect(cramped.table(deal)).toEqual(ample.table(deal));
    expect(cramped.usage().peakBytes).toBeLessThanOrEqual(2 ** 20);
    expect(cramped.usage().cardsSearched).toBeGreaterThan(ample.usage().cardsSearched);
  });

  test("a table agrees with its cells asked singly, and with the suits in another order", () => {
    const solver = createSolver();
    const swapped = { S: "C", H: "D", D: "H", C: "S", NT: "NT" };
    const mirror = (hand) => hand.map((card) => swapped[card[0]] + card[1]);
    const [deal] = deals;
    const mirrored = Object.fromEntries(SEATS.map((seat) => [seat, mirror(deal[seat])]));
    for (const [declarer, row] of Object.entries(unwrap(solver.table(deal)))) {
      for (const [strain, tricks] of Object.entries(row)) {
        expect(unwrap(createSolver().tricks(mirrored, { strain: swapped[strain], declarer }))).toBe(
          tricks,
        );
      }
    }
  });

  test("asking about one card searches less than asking about all", () => {
    const position = { hands: deals[2], strain: "S", trick: { leader: "W", cards: [] } };
    const [one, all] = [createSolver(), createSolver()];
    const [first] = unwrap(all.cardValues(position));
    expect(unwrap(one.cardValues(position, [first.card]))).toEqual([first]);
    expect(one.usage().cardsSearched).toBeLessThan(all.usage().cardsSearched);
  });

  test("a related question costs little", () => {
    const solver = createSolver();
    const cost = (ask) => {
      const before = solver.usage().cardsSearched;
      ask();
      return solver.usage().cardsSearched - before;
    };
    const first = cost(() => solver.tricks(deals[1], { strain: "NT", declarer: "S" }));
    expect(cost(() => solver.tricks(deals[1], { strain: "NT", declarer: "S" }))).toBe(0);
    expect(cost(() => solver.tricks(deals[1], { strain: "NT", declarer: "N" }))).toBeLessThan(
      first,
    );
  });
});

describe("an impossible position is refused", () => {
  const solver = createSolver();
  test.each([
    [onLead("A... A... K... Q...", "NT", "N"), "both North and East have SA"],
    [onLead("AA... 32... 54... 76...", "NT", "N"), "North has SA twice"],
    [
      onLead("A... 2... 3... 4...", "NT", "N", ["SA"]),
      "SA is both in the trick and in North's hand",
    ],
    [onLead("AK... 2... 3... 4...", "NT", "N"), "(North 2, East 1, South 1, West 1)"],
    [onLead("A... 2... 3... 4...", "NT", "N", ["SK"]), "counting the cards in this trick"],
    [
      onLead("A... 2... 43... 65...", "NT", "N", ["SK", "H2"]),
      "East played H2, but could have followed",
    ],
    [onLead("... ... ... ...", "NT", "N", PACK.slice(0, 4)), "at most three cards"],
    [onLead("1... 2... 3... 4...", "NT", "N"), "S1 is not a card"],
    [onLead("A... 2... 3... 4...", "N", "N"), "N is not one of C, D, H, S, NT"],
    [onLead("A... 2... 3... 4...", "NT", "North"), "North is not one of N, E, S, W"],
    [
      { ...onLead("A... 2... 3... 4...", "NT", "N"), hands: { N: ["SA"], E: null } },
      "East's hand is not known",
    ],
  ])("%#: $1", (position, reason) => {
    expect(solver.cardValues(position)).toMatchObject({
      ok: false,
      error: { reason: expect.stringContaining(reason) },
    });
  });

  test.each([Number.NaN, undefined])("and so is %s tricks, which spoils no later answer", (odd) => {
    const position = onLead(".Q.8.2 8.5.9. 6..6. J.6..A", "NT", "S", ["CK"]);
    expect(solver.canTake(position, odd).error).toEqual({
      kind: "malformed",
      reason: `${odd} is not a number of tricks`,
    });
    expect(unwrap(solver.value(position))).toBe(2);
  });

  test("and so is a card that cannot be played", () => {
    const trace = solver.trace(dealOf("A.A.. K.K.. Q.Q.. J.J.."), { strain: "NT", declarer: "S" }, [
      "SJ",
      "HA",
    ]);
    expect(trace.error).toEqual({
      kind: "illegalCard",
      reason: "card 2, HA, cannot be played: North must follow suit",
    });
  });
});

test("a solver gives up soon after the cards that it is allowed, and not before", () => {
  const deal = shuffleDeal(pickUp(seeded("limit")));
  const declaration = { strain: "NT", declarer: "S" };
  const free = createSolver();
  const answer = free.tricks(deal, declaration);
  const needed = free.usage().cardsSearched;
  expect(createSolver({ mostCards: needed }).tricks(deal, declaration)).toEqual(answer);

  const limited = createSolver({ mostCards: needed / 4 });
  expect(() => limited.tricks(deal, declaration)).toThrow(SearchLimitError);
  expect(limited.usage().cardsSearched).toBeLessThan(needed / 2);
  expect(() => createSolver({ mostCards: -1 })).toThrow(RangeError);
});
