import { begin, below, err, movesOf, ok, pickUp, playAll, seeded, unwrap } from "@parlor/core";
import { describe, expect, test } from "vitest";
import { bridgeBox } from "../bridge/match/box.ts";
import { trial as bridge } from "../bridge/testing/trial.ts";
import { electionBox } from "../election/box.ts";
import { trial as election } from "../election/testing/trial.ts";
import { obey } from "../session/conversation.ts";
import { checkLaws } from "./check.ts";
import { checkSecrecy } from "./secrecy.ts";

// Ann and Bob are each dealt a digit, and take turns to say a digit that is not their own.
const SEATS = ["ann", "bob"];
const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const otherThan = (seat) => (seat === "ann" ? "bob" : "ann");
const toAct = ({ said }) => SEATS[said.length % 2];

const game = {
  id: "digits",
  rulesVersion: 1,
  start(options, seed) {
    const dice = pickUp(seeded(seed));
    const held = { ann: below(dice, 5), bob: below(dice, 5), ...options.held };
    return { state: { held, said: [] }, events: [] };
  },
  prompt: (state) =>
    game.outcome(state)
      ? null
      : { id: "say", seat: toAct(state), offer: { kind: "list", moves: DIGITS.slice(5) } },
  apply(state, digit) {
    if (digit < 5) return err({ isOwn: digit === state.held[toAct(state)] });
    return ok({ state: { ...state, said: [...state.said, digit] }, events: [{ digit }] });
  },
  view: ({ held, said }, seat) => ({ own: held[seat], said }),
  spectatorView: ({ said }) => ({ own: null, said }),
  outcome: ({ said }) => (said.length === 4 ? { id: "over" } : null),
};

const box = {
  shapes: { options: ok, move: ok },
  people: () => SEATS,
  hasSeparateScreens: () => true,
  bot: { advise: ({ view }) => ({ move: 5 + view.own, why: "It is five more than yours." }) },
  parseMove: (line) => ok(Number(line)),
  formatMove: String,
  wording: {
    narrate: () => [],
    label: String,
    refuse: (refusal) => JSON.stringify(refusal),
    help: () => [],
  },
};

const trial = {
  game,
  box,
  shapes: box.shapes,
  options: [{}],
  moveLimit: 4,
  anyMove: (dice) => below(dice, 10),
  twin(real, seat) {
    const { held } = real.state;
    const changed = SEATS.map((one) => [one, one === seat ? held[one] : (held[one] + 1) % 5]);
    const setup = { game: real.game, options: { held: Object.fromEntries(changed) }, seed: "twin" };
    return unwrap(playAll(begin(setup), movesOf(real)));
  },
};

const rivals = (state) => state.held[otherThan(toAct(state))];
const telling = (state, digit) => {
  const step = game.apply(state, digit);
  const seat = toAct(state);
  return step.ok ? ok({ ...step.value, events: [{ seat, own: state.held[seat] }] }) : step;
};
const withRules = (change) => ({ ...trial, game: { ...game, ...change } });
const withBox = (change) => ({ ...trial, box: { ...box, ...change } });

test("a game that keeps its secrets passes", async () => {
  await expect(checkSecrecy(trial, 5)).resolves.toBeUndefined();
});

test("so does one whose secret events go only to their own seat", async () => {
  const eventsFor = (_, events, seat) => events.filter((event) => event.seat === seat);
  await expect(checkSecrecy(withRules({ apply: telling, eventsFor }), 5)).resolves.toBeUndefined();
});

test.each([
  [
    "a view",
    withRules({ view: (state) => ({ own: 0, ...state }) }),
    /ann .* opening.scene.view.held.bob/,
  ],
  ["a spectator's view", withRules({ spectatorView: (state) => state }), /a spectator .*view.held/],
  ["an event", withRules({ apply: telling }), /updates.*events.0.own/],
  [
    "a prompt",
    withRules({
      prompt: (state) => game.prompt(state) && { ...game.prompt(state), timeLimit: rivals(state) },
    }),
    /prompt.timeLimit/,
  ],
  [
    "a refusal",
    withRules({
      apply: (state, digit) =>
        digit === rivals(state) ? err({ isRivals: true }) : game.apply(state, digit),
    }),
    /answers.*reason/,
  ],
  [
    "which moves it takes",
    withRules({
      apply: (state, digit) => game.apply(state, digit === rivals(state) ? 5 : digit),
    }),
    /can tell twins apart/,
  ],
  [
    "an inquiry",
    {
      ...withBox({
        inquire: ({ playthrough }) => ({ kind: "refused", reason: playthrough.seed }),
      }),
      inquiries: ["seed"],
    },
    /answers.*reason/,
  ],
  [
    "a query",
    withBox({ queries: { held: { answer: ({ playthrough }) => playthrough.state.held } } }),
    /queries.0.value.bob/,
  ],
  [
    "a hint",
    withBox({
      bot: { advise: () => ({ move: 5, why: "" }) },
      converse: (table) => obey(table, { name: "hint" }),
      pendingQuestion: () => null,
      wordHint: ({ playthrough }) => `Your rival has ${rivals(playthrough.state)}.`,
    }),
    /answers.*text/,
  ],
])("a game is caught that leaks through %s", async (_leak, leaky, where) => {
  await expect(checkSecrecy(leaky, 5)).rejects.toThrow(where);
});

test("the plain laws catch a spectator who sees what a seat may not", () => {
  const disguise = (state, seat) => ({ ...state, held: { ...state.held, [otherThan(seat)]: -1 } });
  const leaky = {
    ...withRules({ spectatorView: (state) => state }),
    secrets: { seats: SEATS, disguise },
  };
  expect(() => checkLaws(leaky)).toThrow("a spectator's view keeps every seat's secrets");
});

describe("the twins of our own games differ enough to catch", () => {
  const apart = (real, realBox, change) => ({
    ...real,
    box: realBox,
    options: real.options.filter((options) => options.hasSeparateScreens),
    game: { ...real.game, ...change },
  });
  const showing = (real, secret) => ({
    view: (state, seat) => ({ ...real.game.view(state, seat), leak: secret(state, seat) }),
  });

  test.each([
    ["West's cards", ({ snapshot }) => snapshot.board?.board.deal.W],
    ["the seed", ({ seed }) => seed],
    ["where the deals come from", ({ options }) => options.deals],
  ])("bridge showing %s", async (_leak, secret) => {
    await expect(
      checkSecrecy(apart(bridge, bridgeBox, showing(bridge, secret)), 4),
    ).rejects.toThrow("view.leak");
  });

  test.each([
    ["the rival's hand", showing(election, ({ snapshot }) => snapshot.hands.second), "view.leak"],
    ["the rival's plans", showing(election, ({ snapshot }) => snapshot.plans), "view.leak"],
    ["the rival's quiz", { eventsFor: undefined }, "events"],
  ])("the election showing %s", async (_leak, change, where) => {
    await expect(checkSecrecy(apart(election, electionBox, change), 8)).rejects.toThrow(where);
  });
});
