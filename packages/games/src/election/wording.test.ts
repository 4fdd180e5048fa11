import { begin, play, unwrap } from "@parlor/core";
import { election, STATE_CODES } from "@parlor/core/election";
import { byState, resultOf } from "@parlor/core/election/internal";
import { deckShape } from "@parlor/parsers/election/internal";
import { expect, test } from "vitest";
import { electionOptions } from "./box.ts";
import { describeCard } from "./card-words.ts";
import { DECK } from "./deck.ts";
import { narrate } from "./narration.ts";
import { EAST_TO_WEST, explainResult } from "./night.ts";

function explained(codes, firsts, seconds) {
  const leans = byState((code) => (codes.split(" ").includes(code) ? firsts : seconds));
  const candidates = { first: { party: "pool" }, second: { party: "dance" } };
  return explainResult({ leans, candidates }, resultOf(leans)).join(" ");
}

test("the deck is valid, and has at least 40 cards", () => {
  expect(deckShape(DECK)).toEqual({ ok: true, value: DECK });
  expect(DECK.length).toBeGreaterThanOrEqual(40);
});

test("a card is described from its effects", () => {
  const effects = [
    { area: { kind: "state" }, steps: 2 },
    { area: { kind: "water", water: "Gulf" }, steps: 1, isGaffe: true },
    { area: { kind: "state", code: "OH" }, steps: -1 },
  ];
  expect(
    describeCard({ pick: { kind: "region", region: "West" }, effects, question: "capital" }).join(
      " ",
    ),
  ).toBe(
    "Pick a state in the West. +2 steps there. +1 in your rival's states on the Gulf coast. -1 in Ohio. Quiz for +1!",
  );
});

test("election night calls every state once", () => {
  expect(EAST_TO_WEST.toSorted()).toEqual(STATE_CODES);
});

test("the result says when the most votes lost", () => {
  expect(explained("CA TX FL NY PA IL OH GA NC MI NJ VA", 1, -9)).toMatch(
    /Sandy Splash won 281 electors to 257.*California was close.*voted for Sal Sashay, who still lost/,
  );
});

test("a tie says that the House is simplified", () => {
  expect(explained("CA TX FL NY PA IL OH GA NC MI WA DC", 3, -3)).toMatch(
    /269 to 269.*39 states to 11.*simpler than real life/,
  );
});

test("two people hear of a quiz only with the news, which credits only a card's own work", () => {
  const leans = byState((code) => (code === "TX" ? -1 : 1));
  const view = {
    seat: "first",
    rival: "human",
    leans,
    candidates: { first: { party: "pool" }, second: { party: "dance" } },
  };
  const quiz = { question: { kind: "capital", state: "OH", choices: ["OH"] }, isRight: true };
  const plans = [
    { seat: "first", card: { name: "A" }, nudges: { OH: 2, TX: -1 }, quiz },
    { seat: "second", card: { name: "B" }, nudges: { CA: 1 } },
  ];
  const told = (event) => narrate(event, { ...view, news: plans }).map(({ text }) => text);
  expect(told({ kind: "answered", seat: "first", ...quiz }).join()).not.toContain("Ohio");
  expect(told({ kind: "news", plans, flips: ["OH", "TX"] })).toEqual([
    "Sandy Splash got the quiz right! Columbus is the capital of Ohio.",
    'Sandy Splash played "A", and won Ohio, but lost Texas.',
    'Sal Sashay played "B".',
  ]);
});

test.each([
  ["first", ["first answered", "second news"]],
  ["second", ["second answered", "first news"]],
  [null, ["first news", "second news"]],
])(
  "on separate screens %s hears their own quiz at once, and others' in the news",
  (seat, expected) => {
    const deck = DECK.filter((card) => card.question);
    const options = electionOptions({ rival: "human", turns: 1, deck, hasSeparateScreens: true });
    const heard = [];
    for (let now = begin({ game: election, options, seed: "quiz" }); election.prompt(now.state); ) {
      now = unwrap(play(now, election.prompt(now.state).offer.moves[0]));
      const view = seat ? election.view(now.state, seat) : election.spectatorView(now.state);
      for (const event of election.eventsFor(now.state, now.events, seat)) {
        const quizzes = narrate(event, view).filter(({ text }) => /quiz|Good try/i.test(text));
        for (const { text } of quizzes)
          heard.push(`${text.includes("Flip") ? "first" : "second"} ${event.kind}`);
      }
    }
    expect(heard).toEqual(expected);
  },
);
