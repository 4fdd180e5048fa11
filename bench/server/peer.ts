// One small game on our server and on boardgame.io's, each storing every move.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { io } from "socket.io-client";
import { median, percentile, printTable, whole } from "../measure.ts";
import { openTable, parlorIn, type Running, timeMove, withServer } from "./running.ts";

const ROOMS = 50;
/** Few, since the peer writes a game's whole log again at each move. */
const MOVES = 100;
const RUNS = 5;

/** The peer is large, and only this needs it, so it is installed apart from the project's packages. */
const INSTALLED = fileURLToPath(new URL("../../.tools/boardgame", import.meta.url));
const PEER = fileURLToPath(new URL("./boardgame.cjs", import.meta.url));

interface Player {
  /** Gives the milliseconds until the server's answer. */
  move(): Promise<number>;
  close(): void;
}

async function atParlor(server: Running): Promise<Player> {
  const {
    games: [game],
    close,
  } = await openTable(server, { game: "keys", options: {} });
  if (!game) throw new Error("The game did not start");
  return { move: () => timeMove(game, { kind: "change", to: "next" }), close };
}

/** Speaks its protocol directly, since its own client would take more processor time than ours. */
async function atPeer({ url }: Running, room: number): Promise<Player> {
  const socket = io(`${url}keys`, { transports: ["websocket"], forceNew: true });
  const heard = (event: string): Promise<unknown> =>
    new Promise((resolve) => socket.once(event, resolve));
  const match = `match-${room}`;
  socket.emit("sync", match, "0", undefined, 1);
  await heard("sync");
  let stateId = 0;
  return {
    async move() {
      const start = performance.now();
      const action = { type: "MAKE_MOVE", payload: { type: "next", args: [], playerID: "0" } };
      socket.emit("update", action, stateId++, match, "0");
      await heard("update");
      return performance.now() - start;
    },
    close: () => void socket.close(),
  };
}

type Seat = (server: Running, room: number) => Promise<Player>;

/** Every room moves again as soon as it has its answer. */
async function burst(
  server: Running,
  seat: Seat,
  first: number,
): Promise<[rate: number, slow: number]> {
  const players = await Promise.all(
    Array.from({ length: ROOMS }, (_, at) => seat(server, first + at)),
  );
  const times: number[] = [];
  const start = performance.now();
  await Promise.all(
    players.map(async ({ move }) => {
      for (let made = 0; made < MOVES; made++) times.push(await move());
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  for (const { close } of players) close();
  return [times.length / seconds, percentile(times, 0.95)];
}

export async function compareWithPeer(): Promise<void> {
  mkdirSync(INSTALLED, { recursive: true });
  const packages = ["boardgame.io@0.50.2", "node-persist@3"];
  const quiet = ["--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", INSTALLED, ...quiet, ...packages], {
    stdio: "ignore",
  });

  const runs = await withServer(parlorIn, (parlor) =>
    withServer(
      (folder) => [PEER, INSTALLED, folder],
      async (peer) => {
        const pairs = [];
        for (let run = 0; run <= RUNS; run++)
          pairs.push([await burst(parlor, atParlor, 0), await burst(peer, atPeer, run * ROOMS)]);
        // The first only warms them up.
        return pairs.slice(1);
      },
    ),
  );
  const figure = (server: number, which: number): number =>
    median(runs.map((pair) => pair[server]?.[which] ?? Number.NaN));
  printTable(`${ROOMS} rooms of ${MOVES} moves, median of ${RUNS} interleaved runs`, [
    ["Server", "Moves a second", "95th percentile, ms"],
    ["Parlor", whole(figure(0, 0)), figure(0, 1).toFixed(1)],
    ["boardgame.io", whole(figure(1, 0)), figure(1, 1).toFixed(1)],
    ["Ratio", ...[0, 1].map((which) => (figure(0, which) / figure(1, which)).toFixed(2))],
  ]);
}
