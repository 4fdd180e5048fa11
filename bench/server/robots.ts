// A class: each person has a table of three robots, and all have the same boards.
import { setTimeout as sleep } from "node:timers/promises";
import { below, type Dice, pick, pickUp, seeded } from "parlor/core";
import { matchOptions } from "parlor/games/bridge";
import type { SeatClient } from "../../packages/games/dist/frontend.js";
import { percentile, printTable, whole } from "../measure.ts";
import { openTable, parlorIn, type Running, timeMove, withServer } from "./running.ts";

const TABLES = 30;
const SECONDS = 180;
const SEED = process.env.PARLOR_SEED ?? "class";
/** A screen shows each robot's move for about this long, and its person waits for that. */
const SHOWN_MS = 700;

interface Waits {
  /** From the move before, in milliseconds. */
  readonly robots: number[];
  readonly referee: number[];
}

const hasKind = (value: unknown, ...kinds: string[]): boolean =>
  typeof value === "object" &&
  value !== null &&
  "kind" in value &&
  kinds.includes(String(value.kind));

/** They bid as the robots would, and play any card, so that no two tables stay alike for long. */
function choose(game: SeatClient, dice: Dice): unknown {
  const { prompt, view } = game.snapshot().scene;
  if (!prompt) throw new Error("It is not the person's turn");
  if (prompt.id === "card")
    return pick(dice, [prompt.offer.moves[0], ...prompt.offer.moves.slice(1)]);
  return game.box.bot.advise({ prompt, view, chance: seeded(SEED) }).move;
}

async function play(game: SeatClient, table: number, waits: Waits, endsAt: number): Promise<void> {
  const dice = pickUp(seeded(`${SEED} ${table}`));
  let movedAt = performance.now();
  let shownAt = movedAt;
  const unsubscribe = game.subscribe((update) => {
    if (update.kind !== "played") return;
    const now = performance.now();
    const isRobots = update.beat.events.some((event) => hasKind(event, "called", "played"));
    if (!update.beat.answer) waits[isRobots ? "robots" : "referee"].push(now - movedAt);
    movedAt = now;
    shownAt = Math.max(now, shownAt + (update.beat.answer ? 0 : SHOWN_MS));
  });
  while (performance.now() < endsAt && !game.snapshot().scene.outcome) {
    await sleep(50);
    if (!game.snapshot().scene.prompt || performance.now() < shownAt) continue;
    await sleep(1000 + below(dice, 4000));
    await timeMove(game, choose(game, dice));
  }
  unsubscribe();
}

async function measure(server: Running): Promise<string[][]> {
  const opening = { game: "bridge", options: matchOptions(), seed: SEED };
  const waits: Waits = { robots: [], referee: [] };
  const endsAt = performance.now() + SECONDS * 1000;
  await Promise.all(
    Array.from({ length: TABLES }, async (_, at) => {
      const { games, close } = await openTable(server, opening);
      await Promise.all(games.map((game) => play(game, at, waits, endsAt)));
      close();
    }),
  );
  console.log(
    `The server used ${(server.cpuSeconds() / SECONDS).toFixed(2)} cores and ${whole(server.peakMegabytes())} MB.`,
  );
  return [waits.robots, waits.referee].map((times, at) => [
    at === 0 ? "A robot's call or card" : "The solver, or the other table",
    whole(times.length),
    ...[0.5, 0.95, 1].map((share) => (percentile(times, share) / 1000).toFixed(2)),
  ]);
}

export async function measureRobots(): Promise<void> {
  printTable(`${TABLES} tables at club strength for ${SECONDS} seconds, on seed ${SEED}`, [
    ["Waiting for", "Count", "Median, s", "95th percentile", "Longest"],
    ...(await withServer(parlorIn, measure)),
  ]);
}
