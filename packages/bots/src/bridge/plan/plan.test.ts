// Plans are made from South's knowledge, and checked here against the cards that South cannot see.

import { pick, pickUp, seeded, unwrap } from "@parlor/core";
import {
  cardsIn,
  declarerTricks,
  legalCards,
  playCard,
  SUITS,
  shuffleDeal,
  startPlay,
} from "@parlor/core/bridge";
import { declarerTotal, heightOf, isDeclarersTurn, tricksLeft } from "@parlor/core/bridge/internal";
import { createSolver, positionOf } from "@parlor/solver";
import { expect, test } from "vitest";
import { southsKnowledge } from "../testing/knowledge.ts";
import { describePlan } from "./describe-plan.ts";
import { planOf } from "./plan.ts";

const BOARDS = 40;

/** Random play finds more odd positions than good play does. North-South have the better cards. */
function* turnsOf(seed) {
  const dice = pickUp(seeded(seed));
  const dealt = shuffleDeal(dice);
  const worth = (hand) => hand.reduce((sum, card) => sum + heightOf(card), 0);
  const [S, N, E, W] = Object.values(dealt).toSorted((one, other) => worth(other) - worth(one));
  const [fit] = SUITS.toSorted(
    (one, other) => cardsIn([...N, ...S], other).length - cardsIn([...N, ...S], one).length,
  );
  const contract = {
    level: pick(dice, [1, 2, 3, 4]),
    strain: pick(dice, [fit, "NT"]),
    doubling: "",
    declarer: "S",
  };
  let play = startPlay({ N, E, S, W }, contract);
  while (tricksLeft(play) > 1) {
    const card = pick(dice, legalCards(play));
    if (isDeclarersTurn(play)) {
      const knowledge = southsKnowledge(play);
      yield { play, card, plan: planOf(knowledge, card), text: describePlan(knowledge, card) };
    }
    play = unwrap(playCard(play, card));
  }
}

const TURNS = Array.from({ length: BOARDS }, (_, board) => [...turnsOf(`plan ${board}`)]).flat();

const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);

test("what is called sure can be taken", () => {
  const solver = createSolver();
  const sureOf = ({ rest, isSure, needed, count, turn }) => {
    const isCashing = count.kind === "winners" && !turn.led && !turn.position.trumps;
    return rest ? sum(rest) : Math.max(isSure ? needed : 0, isCashing ? sum(count.bySuit) : 0);
  };
  const claims = TURNS.filter(({ play, plan }) => sureOf(plan) > 0 && tricksLeft(play) <= 9);
  expect(claims.length).toBeGreaterThan(BOARDS);
  for (const { play, card, plan, text } of claims) {
    const values = unwrap(solver.cardValues(positionOf(play), plan.turn.led ? [card] : undefined));
    const best = Math.max(...values.map(({ tricks }) => declarerTotal(play, tricks)));
    expect(best - declarerTricks(play), text).toBeGreaterThanOrEqual(sureOf(plan));
  }
});

/** Whether North-South, who lead to every round from either hand, can win so many in one suit. */
function canWin(holdings, tricks) {
  if (tricks <= 0) return true;
  if (Math.max(holdings[0].length, holdings[2].length) < tricks) return false;
  const follow = (seat, played) => {
    if (seat in played) {
      const isOurs = Math.max(played[0], played[2]) > Math.max(played[1], played[3]);
      const left = holdings.map((held, at) => held.filter((card) => card !== played[at]));
      return canWin(left, tricks - Number(isOurs));
    }
    const cards = holdings[seat].length > 0 ? holdings[seat] : [0];
    const works = (card) => follow((seat + 1) % 4, { ...played, [seat]: card });
    return seat % 2 === 0 ? cards.some(works) : cards.every(works);
  };
  return [0, 2].some((leader) => holdings[leader].length > 0 && follow(leader, {}));
}

test("a suit gives the tricks that are promised, when it lies as is asked", () => {
  const kinds = new Set();
  for (const { play, plan, text } of TURNS) {
    const { count, turn, sources } = plan;
    if (count.kind !== "winners" || turn.led || count.stranded) continue;
    for (const { kind, suit, gain, split, finesse } of sources) {
      const holdings = Object.values(play.hands).map((hand) => cardsIn(hand, suit).map(heightOf));
      const [east, west] = [holdings[1].length, holdings[3].length];
      const breaks = !split || Math.abs(east - west) <= split.longer - split.shorter;
      const isOnside =
        !finesse || finesse.missing.some((card) => play.hands[finesse.against].includes(card));
      if (!breaks || !isOnside || holdings.flat().length > 11) continue;
      expect(canWin(holdings, count.bySuit[suit] + gain), text).toBe(true);
      kinds.add(kind);
    }
  }
  expect([...kinds].toSorted()).toEqual(["finesse", "length"]);
});

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split(
  " ",
);
const SYMBOLS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
const cardCalled = ([symbol, rank]) => SYMBOLS[symbol] + rank;

/** Each pattern of words, and what must be so of the deal wherever it is found. */
const STATEMENTS = [
  [/dummy's ([♠♥♦♣].)/g, ({ hands }, card) => hands.N.includes(cardCalled(card))],
  [/your ([♠♥♦♣].)/g, ({ hands }, card) => hands.S.includes(cardCalled(card))],
  [
    /(?:has|out|for|trump,) the ([♠♥♦♣].)/g,
    ({ hands }, card) => [...hands.E, ...hands.W].includes(cardCalled(card)),
  ],
  [
    /(E|W)\w+ is marked with the ([♠♥♦♣].)/g,
    ({ hands }, seat, card) => hands[seat].includes(cardCalled(card)),
  ],
  [
    /the ([♠♥♦♣].) is the only sure entry to (d|y)/g,
    ({ hands }, card, hand) => hands[hand === "d" ? "N" : "S"].includes(cardCalled(card)),
  ],
  [
    /danger is (\w)\w+s(?::|, where) (they|East|West) ha\w+ (\w+) left/g,
    (play, suit, who, count) => holds(play, who, suit.toUpperCase(), count),
  ],
  [
    /(they|East|West) ha\w+ (\w+) trump/gi,
    (play, who, count) => holds(play, who, play.contract.strain, count),
  ],
  [
    /trumps now: (they|East|West) ha\w+ (\w+) left/g,
    (play, who, count) => holds(play, who, play.contract.strain, count),
  ],
  [
    /can afford (\w+)/g,
    ({ tricks, contract }, count) =>
      7 - contract.level - tricks.filter(({ winner }) => "EW".includes(winner)).length ===
      NUMBERS.indexOf(count),
  ],
  [
    /ou need (\w+) (?:more )?trick/g,
    (play, count) => 6 + play.contract.level - declarerTricks(play) === NUMBERS.indexOf(count),
  ],
];

function holds({ hands }, who, suit, count) {
  const cards = hands[who[0]] ?? [...hands.E, ...hands.W];
  return cardsIn(cards, suit).length === NUMBERS.indexOf(count);
}

test.each(STATEMENTS)("%s is true of the deal", (pattern, isTrue) => {
  const found = TURNS.flatMap(({ play, text }) =>
    [...text.matchAll(pattern)].map(([, ...parts]) => ({ text, isTrue: isTrue(play, ...parts) })),
  );
  expect(found.length).toBeGreaterThan(0);
  expect(found.filter((one) => !one.isTrue)).toEqual([]);
});

test("every plan is a few whole sentences", () => {
  const sentences = /^([A-Z][^.]+\.( |$)){1,5}$/;
  const faults = /undefined|null|false|NaN| -\d| {2}|\bno (more )?tricks?\b/;
  expect(
    TURNS.map(({ text }) => text).filter(
      (text) => !sentences.test(text) || faults.test(text) || text.length > 480,
    ),
  ).toEqual([]);
});
