import { type Advice, type Decision, seeded } from "@parlor/core";
import {
  type Card,
  type Election,
  type ElectionMove,
  type ElectionView,
  type Skill,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import {
  byState,
  electorsOf,
  type Leans,
  PARTIES,
  picksFor,
  type Question,
  SKILLS,
  votesOf,
} from "@parlor/core/election/internal";
import { describe, expect, test } from "vitest";
import { createRival } from "./index.ts";
import { electionBot } from "./rival.ts";

const SEEDS = Array.from({ length: 300 }, (_, index) => String(index));
/** A lean that no card here can overturn. */
const SETTLED = 99;

const cheer = (code: StateCode, steps = 1): Card => ({
  id: `${code}${steps}`,
  name: code,
  quip: "",
  effects: [{ area: { kind: "state", code }, steps }],
});

const ANYWHERE: Card = {
  id: "anywhere",
  name: "Anywhere",
  quip: "",
  pick: { kind: "anywhere" },
  effects: [{ area: { kind: "state" }, steps: 1 }],
};

/** The states not given are settled and shared evenly, so that the close ones decide the race. */
function mapWith(close: Partial<Leans>): Leans {
  let lead = 0;
  return byState((code) => {
    const lean = close[code];
    if (lean !== undefined) return lean;
    const side = lead > 0 ? -1 : 1;
    lead += side * STATES[code].electors;
    return side * SETTLED;
  });
}

function viewWith(given: Partial<ElectionView>): ElectionView {
  const leans = given.leans ?? mapWith({});
  const undecided = { party: null, hairdo: null };
  return {
    seat: "first",
    rules: "quick",
    rival: "human",
    candidates: { first: undecided, second: undecided },
    turns: 8,
    turnsLeft: 1,
    leans,
    electors: electorsOf(leans),
    votes: votesOf(leans),
    hand: [],
    playsLeft: 1,
    plans: [],
    news: [],
    question: null,
    result: null,
    ...given,
  };
}

const decision = (
  id: string,
  view: ElectionView,
  moves: readonly ElectionMove[],
  seed = "",
): Decision<Election> => ({
  prompt: { id, seat: view.seat, offer: { kind: "list", moves } },
  view,
  chance: seeded(seed),
});

const playsOf = ({ hand }: ElectionView): ElectionMove[] =>
  hand.flatMap((card) => picksFor(card).map((state) => ({ kind: "play", card: card.id, state })));

const advise = (skill: Skill, view: ElectionView, seed = ""): Advice<Election> =>
  createRival(skill).advise(decision("card", view, playsOf(view), seed));

const shareOfSeeds = (holds: (seed: string) => boolean): number =>
  SEEDS.filter(holds).length / SEEDS.length;

/** Vermont can be won at once, but Texas hangs by a thread. */
const TEMPTATION = { leans: mapWith({ VT: -1, TX: 1 }), hand: [cheer("VT"), cheer("TX", 2)] };

test("easy picks each card as often, however many states it could go to", () => {
  const view = viewWith({ hand: [ANYWHERE, cheer("VT")] });
  const share = shareOfSeeds((seed) => {
    const { move } = advise("easy", view, seed);
    return move.kind === "play" && move.card === ANYWHERE.id;
  });
  expect(share).toBeGreaterThan(0.4);
  expect(share).toBeLessThan(0.6);
});

describe("normal", () => {
  test("takes the electors that it can win now", () => {
    expect(advise("normal", viewWith(TEMPTATION))).toEqual({
      move: { kind: "play", card: "VT1", state: null },
      why: "This card wins 3 more electors right now. No other card wins more.",
    });
  });

  test("pushes the bigger state when nothing can be won", () => {
    const view = viewWith({ hand: [cheer("VT"), cheer("TX")] });
    expect(advise("normal", view).move).toMatchObject({ card: "TX1" });
  });
});

describe("hard", () => {
  test("guards a big state before winning a small one", () => {
    expect(advise("hard", viewWith(TEMPTATION))).toEqual({
      move: { kind: "play", card: "TX2", state: null },
      why: "Texas has 40 electors, and your rival could take it. This card helps you keep it.",
    });
  });

  test("picks the biggest state within reach", () => {
    const leans = mapWith({ CA: -9, TX: -1, OH: -1 });
    expect(advise("hard", viewWith({ leans, hand: [ANYWHERE] }))).toEqual({
      move: { kind: "play", card: "anywhere", state: "TX" },
      why: "Texas has 40 electors, and this card wins it. Big states count for more!",
    });
  });

  test("counts on the quiz, and says so", () => {
    const hand: Card[] = [cheer("OH"), { ...cheer("TX"), question: "capital" }];
    const { why } = advise("hard", viewWith({ leans: mapWith({ TX: -3, OH: -1 }), hand }));
    expect(why).toBe("Texas has 40 electors. This card wins it if you get the quiz right!");
  });

  test("finds two cards that win a state only together", () => {
    const view = viewWith({
      rules: "campaign",
      leans: mapWith({ CA: -9, VA: -1 }),
      hand: [cheer("VA"), cheer("CA", 2), cheer("CA", 3)],
      playsLeft: 2,
    });
    expect(advise("hard", view)).toEqual({
      move: { kind: "play", card: "CA2", state: null },
      why: "California has 54 electors. This card gets you closer to winning it.",
    });
    expect(advise("normal", view).move).toMatchObject({ card: "VA1" });
  });
});

test.each(["normal", "hard"] as const)("%s keeps a card that would do harm", (skill) => {
  const view = viewWith({ rules: "campaign", leans: mapWith({ TX: 1 }), hand: [cheer("TX", -1)] });
  const moves: ElectionMove[] = [...playsOf(view), { kind: "done" }];
  expect(createRival(skill).advise(decision("card", view, moves)).move).toEqual({ kind: "done" });
});

test.each(SKILLS)("%s plays both seats alike", (skill) => {
  const leans = mapWith({ TX: -1, CA: 3, OH: -3, ME: -1 });
  const hand = [cheer("CA"), cheer("ME"), ANYWHERE];
  const mirrored = viewWith({ seat: "second", leans: byState((code) => -leans[code]), hand });
  expect(advise(skill, mirrored)).toEqual(advise(skill, viewWith({ leans, hand })));
});

describe("a quiz", () => {
  const CAPITAL: Question = { kind: "capital", state: "TX", choices: ["OH", "TX", "VT"] };
  const NEIGHBOUR: Question = { kind: "neighbour", state: "TX", choices: ["OH", "VT", "OK"] };

  function answer(skill: Skill, question: Question, seed = ""): Advice<Election> {
    const moves = question.choices.map((choice): ElectionMove => ({ kind: "answer", choice }));
    return createRival(skill).advise(decision("question", viewWith({ question }), moves, seed));
  }

  test("is explained by its fact", () => {
    expect(answer("hard", CAPITAL).why).toBe("Austin is the capital of Texas.");
    expect(answer("hard", NEIGHBOUR).why).toBe("Oklahoma is next to Texas.");
  });

  test.each([
    ["easy", 0.25, 0.42],
    ["normal", 0.65, 0.82],
    ["hard", 1, 1],
  ] as const)("is answered rightly by %s from %d to %d of the time", (skill, least, most) => {
    const share = shareOfSeeds((seed) => {
      const { move } = answer(skill, CAPITAL, seed);
      return move.kind === "answer" && move.choice === "TX";
    });
    expect(share).toBeGreaterThanOrEqual(least);
    expect(share).toBeLessThanOrEqual(most);
  });
});

test("any party may be picked", () => {
  const moves = PARTIES.map((party): ElectionMove => ({ kind: "party", party }));
  const picked = SEEDS.map((seed) =>
    electionBot.advise(decision("party", viewWith({}), moves, seed)),
  );
  expect(new Set(picked.map(({ move }) => move)).size).toBe(PARTIES.length);
});

test.each([
  ["second", "normal", "normal"],
  ["first", "normal", "hard"],
  ["second", "human", "hard"],
] as const)("the %s seat, with a %s rival, is advised as %s", (seat, rival, skill) => {
  const view = viewWith({ ...TEMPTATION, seat, rival });
  expect(electionBot.advise(decision("card", view, playsOf(view)))).toEqual(advise(skill, view));
});
