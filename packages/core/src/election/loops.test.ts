import { expect, test } from "vitest";
import { begin, pickUp, play, seeded, unwrap } from "../engine/index.ts";
import { nudgesOf, statesIn } from "./card.ts";
import { STATE_CODES } from "./geography.ts";
import { election, electionWith } from "./loops.ts";
import { isRightAnswer, questionAbout } from "./question.ts";
import { openRace } from "./race.ts";
import { byState } from "./states.ts";
import { results } from "./steps.ts";

const card = (id, more = {}) => ({
  id,
  name: id,
  quip: id,
  effects: [{ area: { kind: "state", code: "TX" }, steps: 1 }],
  ...more,
});
const DECK = [..."abcdefghijkl"].map((id) => card(id));

const offered = ({ state }) => election.prompt(state).offer.moves;
const viewOf = ({ state }, seat = "first") => election.view(state, seat);
const playFirst = (game, times = 1) =>
  times === 0 ? game : playFirst(unwrap(play(game, offered(game)[0])), times - 1);
const atFirstCard = (rules, deck = DECK) =>
  playFirst(
    begin({ game: election, options: { rules, rival: "human", turns: 2, deck }, seed: "s" }),
    4,
  );

test("areas come from the map", () => {
  expect(statesIn({ kind: "water", water: "Gulf" })).toEqual(["AL", "FL", "LA", "MS", "TX"]);
  expect(statesIn({ kind: "water", water: "Mississippi" })).toHaveLength(10);
  expect(statesIn({ kind: "neighbours" }, "ME")).toEqual(["NH"]);
  expect(statesIn({ kind: "small" })).toHaveLength(14);
});

test("a gaffe moves only the rival's states", () => {
  const leans = byState((code) => (code === "TX" ? -1 : 1));
  const slip = card("slip", {
    effects: [{ area: { kind: "water", water: "Gulf" }, steps: 2, isGaffe: true }],
  });
  expect(nudgesOf(slip, null, leans, "first")).toEqual({ TX: 2 });
});

test("every question has three answers, of which one is right", () => {
  const dice = pickUp(seeded("quiz"));
  for (const state of STATE_CODES) {
    for (const kind of ["capital", "neighbour"]) {
      const question = questionAbout(kind, state, dice);
      expect([
        new Set(question.choices).size,
        question.choices.filter((choice) => isRightAnswer(question, choice)).length,
      ]).toEqual([3, 1]);
    }
  }
});

test("a card shows at once to its player, and to the rival only with the news", () => {
  const start = atFirstCard("quick");
  const { TX } = viewOf(start).leans;
  const planned = playFirst(start);
  expect([viewOf(planned).leans.TX, viewOf(planned, "second").leans.TX]).toEqual([TX + 2, TX]);
  expect(playFirst(planned).events).toMatchObject([
    { kind: "news", plans: { length: 2 } },
    { kind: "weekBegan", turnsLeft: 1 },
  ]);
  expect(election.outcome(playFirst(start, 4).state)).not.toBeNull();
});

test("quick deals a fresh hand each turn", () => {
  const start = atFirstCard("quick");
  expect(new Set([...viewOf(start).hand, ...viewOf(playFirst(start, 2)).hand]).size).toBe(8);
});

test("campaign plays one to three cards, keeps the rest and refills", () => {
  const start = atFirstCard("campaign");
  expect(play(start, { kind: "done" }).error.refusal).toEqual({ kind: "mustPlay" });
  const nextWeek = playFirst(unwrap(play(playFirst(start), { kind: "done" })), 3);
  expect(viewOf(nextWeek).hand).toHaveLength(5);
  expect(viewOf(nextWeek).hand.slice(0, 4)).toEqual(viewOf(start).hand.slice(1));
});

test("the right answer earns one step more", () => {
  const start = atFirstCard("quick", [card("quiz", { question: "capital" })]);
  const asked = playFirst(start);
  const gains = offered(asked).map((answer) => [
    answer.choice === "TX",
    viewOf(unwrap(play(asked, answer))).leans.TX - viewOf(start).leans.TX,
  ]);
  expect(gains.sort()).toEqual([
    [false, 2],
    [false, 2],
    [true, 4],
  ]);
});

test.each(["quick", "campaign"])("a copy of any state of a %s game plays on alike", (rules) => {
  const options = { rules, rival: "human", turns: 9, deck: DECK };
  let game = begin({ game: election, options, seed: "s" });
  while (election.prompt(game.state)) {
    const fromCopy = election.apply(JSON.parse(JSON.stringify(game.state)), offered(game)[0]);
    game = playFirst(game);
    expect(unwrap(fromCopy)).toEqual({ state: game.state, events: game.events });
  }
  expect(game.turns.length - game.state.resume.moveCount).toBeLessThan(7);
});

test("a loop of one's own is a game, even one with no campaign at all", () => {
  const snap = electionWith((options, dice) => results(openRace(options, dice)));
  const options = { rules: "quick", rival: "human", turns: 2, deck: DECK };
  const { state } = begin({ game: snap, options, seed: "s" });
  expect(snap.prompt(state)).toBeNull();
  expect(["first", "second"]).toContain(snap.outcome(state).winner);
});
