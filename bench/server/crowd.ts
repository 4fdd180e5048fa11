// Many rooms of two people, each with a move every five seconds.
import { setTimeout as sleep } from "node:timers/promises";
import { electionOptions } from "parlor/games/election";
import { percentile, printTable, whole } from "../measure.ts";
import { openTable, parlorIn, type Running, type Table, timeMove, withServer } from "./running.ts";

const SIZES = [100, 1000];
const PAUSE_MS = 5000;
const MOVES = 12;
const OPENED_AT_ONCE = 20;

async function play({ games }: Table, delay: number): Promise<number[]> {
  const start = performance.now() + delay;
  const times: number[] = [];
  for (let made = 0; made < MOVES; made++) {
    await sleep(start + made * PAUSE_MS - performance.now());
    const game = games.find((one) => one.snapshot().scene.prompt);
    if (!game) throw new Error("It is nobody's turn");
    times.push(await timeMove(game, game.snapshot().scene.prompt?.offer.moves[0]));
  }
  return times;
}

async function measure(server: Running, rooms: number): Promise<string[]> {
  const opening = { game: "election", options: electionOptions({ rival: "human" }) };
  const tables: Table[] = [];
  while (tables.length < rooms)
    tables.push(
      ...(await Promise.all(
        Array.from({ length: OPENED_AT_ONCE }, () => openTable(server, opening)),
      )),
    );
  const before = server.cpuSeconds();
  const times = (
    await Promise.all(tables.map((table, at) => play(table, (PAUSE_MS * at) / rooms)))
  ).flat();
  const busy = (server.cpuSeconds() - before) / ((MOVES * PAUSE_MS) / 1000);
  const milliseconds = [0.5, 0.95, 0.99].map((share) => percentile(times, share).toFixed(1));
  const row = [
    whole(rooms),
    whole(2 * rooms),
    ...milliseconds,
    whole(server.peakMegabytes()),
    busy.toFixed(2),
  ];
  for (const { close } of tables) close();
  return row;
}

export async function measureCrowd(): Promise<void> {
  const rows: string[][] = [];
  for (const rooms of SIZES)
    rows.push(await withServer(parlorIn, (server) => measure(server, rooms)));
  printTable(`Elections for two, with a move every ${PAUSE_MS / 1000} seconds for a minute`, [
    ["Rooms", "Players", "Median, ms", "95th percentile", "99th", "Peak MB", "Cores used"],
    ...rows,
  ]);
}
