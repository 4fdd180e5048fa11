// Whether the election is balanced: who beats whom, which cards get played, and how fast hard is.
import { createRival } from "parlor/bots/election";
import type { Bot } from "parlor/core";
import { type Election, election, type Seat, type Skill } from "parlor/core/election";
import { playOut } from "parlor/games";
import {
  LOOP_NAMES,
  type LoopName,
  SKILLS,
  USUAL_TURNS,
} from "../packages/core/dist/election/internal.js";
import { DECK } from "../packages/games/dist/election/deck.js";
import { printTable, secondsFor, whole } from "./measure.ts";

const UNEQUAL_GAMES = 300;
/** More, because a seat's edge is a matter of a point or two. */
const EQUAL_GAMES = 1000;
/** Standard errors to either side that hold the true share 95 times in 100. */
const CONFIDENCE = 1.96;

/** What hard did under one loop. Cards are counted by id, and once for each turn in hand. */
interface Notes {
  readonly held: Map<string, number>;
  readonly played: Map<string, number>;
  slowestMs: number;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function count(counts: Map<string, number>, id: string): void {
  counts.set(id, (counts.get(id) ?? 0) + 1);
}

const watched = (bot: Bot<Election>, notes: Notes): Bot<Election> => ({
  advise(decision) {
    const start = performance.now();
    const advice = bot.advise(decision);
    notes.slowestMs = Math.max(notes.slowestMs, performance.now() - start);

    const { prompt, view } = decision;
    const isTurnStart = prompt.id === "card" && view.plans.length === 0;
    if (isTurnStart) for (const { id } of view.hand) count(notes.held, id);
    if (advice.move.kind === "play") count(notes.played, advice.move.card);
    return advice;
  },
});

/** Unequal players take turns to start. Between equals, it is the first seat's wins that count. */
function matchUp(rules: LoopName, skill: Skill, against: Skill, notes: Notes): string[] {
  const botFor = (skill: Skill): Bot<Election> =>
    skill === "hard" ? watched(createRival(skill), notes) : createRival(skill);
  const [bot, rival] = [botFor(skill), botFor(against)];
  const options = { rules, rival: against, turns: USUAL_TURNS[rules], deck: DECK };
  const isEqual = skill === against;
  const games = isEqual ? EQUAL_GAMES : UNEQUAL_GAMES;

  let wins = 0;
  const seconds = secondsFor(() => {
    for (let game = 0; game < games; game++) {
      const seat: Seat = isEqual || game % 2 === 0 ? "first" : "second";
      const { state } = playOut(
        { game: election, options, seed: `bench ${game}` },
        { advise: (decision) => (decision.view.seat === seat ? bot : rival).advise(decision) },
      );
      if (election.view(state, seat).result?.winner === seat) wins++;
    }
  });

  const share = wins / games;
  const margin = CONFIDENCE * Math.sqrt((share * (1 - share)) / games);
  const title = isEqual ? `First seat, both ${skill}` : `Hard against ${against}`;
  const pace = (100 * seconds) / games;
  return [rules, title, whole(games), percent(share), `±${percent(margin)}`, pace.toFixed(1)];
}

/** The cards that hard plays least and most often when it holds them. */
function extremeCards({ held, played }: Notes): string[] {
  const ranked = DECK.map(({ id, name }) => ({
    name,
    share: (played.get(id) ?? 0) / (held.get(id) ?? 1),
  })).sort((a, b) => a.share - b.share);
  const ends = [...ranked.slice(0, 1), ...ranked.slice(-1)];
  return ends.map(({ name, share }) => `${name}, ${percent(share)}`);
}

const matchUps: string[][] = [];
const habits: string[][] = [];
for (const rules of LOOP_NAMES) {
  const notes: Notes = { held: new Map(), played: new Map(), slowestMs: 0 };
  matchUps.push(matchUp(rules, "hard", "easy", notes), matchUp(rules, "hard", "normal", notes));
  for (const skill of SKILLS) matchUps.push(matchUp(rules, skill, skill, notes));
  habits.push([rules, ...extremeCards(notes), notes.slowestMs.toFixed(1)]);
}

printTable("The election's match-ups", [
  ["Loop", "Match-up", "Games", "Won", "95% margin", "Seconds per 100 games"],
  ...matchUps,
]);
printTable("Hard's play in those games, as a share of the turns on which it held the card", [
  ["Loop", "Least played card", "Most played card", "Slowest move, ms"],
  ...habits,
]);
