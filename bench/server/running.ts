import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { unwrap } from "parlor/core";
import {
  freshPersonToken,
  type Opening,
  openRoom,
  RoomClient,
} from "../../apps/server/dist/client/index.js";
import { listingOf, type SeatClient } from "../../packages/games/dist/frontend.js";
import { PARLOR } from "../measure.ts";

export interface Running {
  readonly url: string;
  readonly hostLink: string;
  /** As Linux reports them. */
  peakMegabytes(): number;
  cpuSeconds(): number;
}

const TICKS_A_SECOND = 100;

/** Runs a server with an empty folder of its own, for as long as the work lasts. */
export async function withServer<Value>(
  argsFor: (folder: string) => string[],
  work: (server: Running) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "parlor-bench-"));
  const child = spawn(process.execPath, argsFor(folder), { stdio: ["ignore", "pipe", "inherit"] });
  const proc = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  try {
    const [line] = await once(createInterface(child.stdout), "line", {
      signal: AbortSignal.timeout(30_000),
    });
    return await work({
      ...JSON.parse(line),
      peakMegabytes: () => Number(/VmHWM:\s*(\d+)/.exec(proc("status"))?.[1]) / 1024,
      cpuSeconds() {
        const [user, system] = proc("stat").split(") ")[1]?.split(" ").slice(11) ?? [];
        return (Number(user) + Number(system)) / TICKS_A_SECOND;
      },
    });
  } finally {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Its limits are the usual ones, but that one connection may send as fast as it can. */
export const parlorIn = (folder: string): string[] => [
  PARLOR,
  ...["serve", "--json", "--port", "0", "--database", join(folder, "rooms.sqlite")],
  ...["--limit", "messages-in-ten-seconds=1000000"],
];

export interface Table {
  readonly games: readonly SeatClient[];
  close(): void;
}

/** Opens a room, and fills its seats, each over a connection of its own. */
export async function openTable({ url, hostLink }: Running, opening: Opening): Promise<Table> {
  const hostKey = hostLink.split("/").at(-1);
  const room = unwrap(await openRoom(url, { ...opening, hostKey, startsWhenFull: true }));
  const box = await listingOf(opening.game)?.load();
  if (!box) throw new Error(`There is no game called ${opening.game}`);
  const people = box.people(opening.options).map((seat) => {
    const person = new RoomClient(url, box, {
      room: room.id,
      token: freshPersonToken(),
      name: seat,
    });
    void person.act({ kind: "sit", seat });
    return person;
  });
  const visits = await Promise.all(people.map((person) => person.until(({ game }) => game)));
  return {
    games: visits.flatMap(({ game }) => game ?? []),
    close() {
      for (const person of people) person.close();
    },
  };
}

/** The milliseconds until a move is acknowledged. */
export async function timeMove(game: SeatClient, move: unknown): Promise<number> {
  const start = performance.now();
  const answer = await game.send({ kind: "move", move });
  if (answer.kind === "refused") throw new Error(answer.reason);
  return performance.now() - start;
}
