import { createRival } from "@parlor/bots/election";
import type { Bot } from "@parlor/core";
import { type Election, election, type Seat, type Skill } from "@parlor/core/election";
import { LOOP_NAMES, type LoopName, USUAL_TURNS } from "@parlor/core/election/internal";
import { beforeAll, describe, expect, test } from "vitest";
import { playOut } from "../play-out.ts";
import { DECK } from "./deck.ts";

/** Enough to catch a broken rival or card. The benchmark measures the shares closely. */
const GAMES = 80;

/** Card ids: one for each turn on which hard held the card, and one for each time it played it. */
interface Usage {
  readonly held: string[];
  readonly played: string[];
}

const watched = (bot: Bot<Election>, usage: Usage): Bot<Election> => ({
  advise(decision) {
    const { prompt, view } = decision;
    const advice = bot.advise(decision);
    const isTurnStart = prompt.id === "card" && view.plans.length === 0;
    if (isTurnStart) usage.held.push(...view.hand.map(({ id }) => id));
    if (advice.move.kind === "play") usage.played.push(advice.move.card);
    return advice;
  },
});

/** The share of games that `bot` wins, starting every other one. */
function shareWon(rules: LoopName, bot: Bot<Election>, against: Skill): number {
  const options = { rules, rival: against, turns: USUAL_TURNS[rules], deck: DECK };
  const rival = createRival(against);
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    const seat: Seat = game % 2 === 0 ? "first" : "second";
    const { state } = playOut(
      { game: election, options, seed: `${against} ${game}` },
      { advise: (decision) => (decision.view.seat === seat ? bot : rival).advise(decision) },
    );
    if (election.view(state, seat).result?.winner === seat) wins++;
  }
  return wins / GAMES;
}

const timesIn = (ids: readonly string[], id: string): number =>
  ids.filter((other) => other === id).length;

describe.each(LOOP_NAMES)("under the %s loop, hard", (rules) => {
  const usage: Usage = { held: [], played: [] };
  const won = { easy: 0, normal: 0 };

  beforeAll(() => {
    const hard = watched(createRival("hard"), usage);
    won.easy = shareWon(rules, hard, "easy");
    won.normal = shareWon(rules, hard, "normal");
  });

  test("beats easy in at least 90% of games", () => {
    expect(won.easy).toBeGreaterThanOrEqual(0.9);
  });

  test("beats normal in at least 60% of games", () => {
    expect(won.normal).toBeGreaterThanOrEqual(0.6);
  });

  test("sometimes plays each card, and sometimes passes it over", () => {
    for (const { id } of DECK) {
      expect(timesIn(usage.played, id), id).toBeGreaterThan(0);
      expect(timesIn(usage.played, id), id).toBeLessThan(timesIn(usage.held, id));
    }
  });
});
