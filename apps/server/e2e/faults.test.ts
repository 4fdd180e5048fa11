import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { entriesOf, pick, pickUp, seeded, unwrap } from "@parlor/core";
import { openSave } from "@parlor/games";
import { recount } from "@parlor/games/host";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../src/server.ts";
import { openDatabase } from "../src/store/database.ts";
import { Store } from "../src/store/store.ts";
import { freshDatabase, hasPostgres, scratchFolder } from "./databases.ts";
import { bridge, enter, gameOf, open, playOut, say, sceneOf } from "./people.ts";
import { relayTo, serve } from "./serve.ts";

const KEYS = { game: "keys", options: {}, startsWhenFull: true };
const CONTRACT = { level: 3, strain: "NT", doubling: "", declarer: "S" };
/** Declarer and one defender are people, so that robots move between them. */
const TABLE = {
  ...bridge({
    people: ["S", "W"],
    scoring: "rubber",
    practice: { kind: "contract", contract: CONTRACT },
  }),
  seed: "faults",
  startsWhenFull: true,
};

const randomly = (seed) => {
  const dice = pickUp(seeded(seed));
  return (moves) => (moves[0].kind === "next" ? moves[0] : pick(dice, moves));
};

/** Each acknowledged move is in the log once, and each person saw just what the log gives them. */
async function expectLogToAgree(people, acknowledged) {
  const { playthrough } = unwrap(await openSave(unwrap(await people[0].keep())));
  for (const [at, { visit }] of people.entries()) {
    const [seat] = visit.game.seats;
    const own = entriesOf(playthrough.turns).filter((turn) => turn.seat === seat);
    expect(own.map(({ move }) => move)).toEqual(acknowledged[at]);
    const eventsIn = (beats) => [...beats].flatMap(({ events }) => events);
    expect(eventsIn(entriesOf(visit.game.history()))).toEqual(
      eventsIn(recount(playthrough, [seat])),
    );
  }
}

for (const kind of ["SQLite", "PostgreSQL"]) {
  test.skipIf(kind === "PostgreSQL" && !hasPostgres)(
    `a board outlasts kills and dropped connections, on ${kind}`,
    async () => {
      const args = ["--database", await freshDatabase(kind)];
      let server = await serve(args);
      const room = await open(server, TABLE);
      const relay = await relayTo(server.port);
      const people = [
        await enter(relay, room, "S", { seat: "S" }),
        await enter(relay, room, "W", { seat: "W" }),
      ];
      const dice = pickUp(seeded(kind));
      let count = 0;
      async function mishap() {
        count += 1;
        if (count % 5 > 0) return;
        // The move may or may not have been stored, and its answer is lost either way.
        relay.isMute = true;
        await sleep(pick(dice, [0, 2, 30]));
        if (count % 10 === 0) {
          await server.stop("SIGKILL");
          server = await serve(args, server.home);
          relay.port = server.port;
        }
        relay.cut();
      }
      const made = await Promise.all(
        people.map((one, at) => playOut(one, randomly(`${at}`), mishap)),
      );
      expect(count).toBe(41);
      await expectLogToAgree(people, made);
    },
  );
}

test("a move and a line of chat whose answers were lost are made once", async () => {
  const server = await serve();
  const room = await open(server, KEYS);
  const relay = await relayTo(server.port);
  const player = await enter(relay, room, "Ann", { seat: "player" });
  const watcher = await enter(server, room, "Bob");
  const game = await gameOf(player);
  relay.isMute = true;
  const answers = [
    game.send({ kind: "line", line: "next" }),
    player.act({ kind: "chat", text: "hi" }),
  ];
  await watcher.until(({ chat }) => chat.length > 0);
  await expect.poll(() => watcher.visit.game.snapshot().moveCount).toBe(1);
  relay.cut();
  expect(await Promise.all(answers)).toMatchObject([{ kind: "told" }, { ok: true }]);
  expect([game.snapshot().moveCount, player.visit.chat.length]).toEqual([1, 1]);
});

test("a move that is made on waking from a long sleep is not refused", async () => {
  const server = await serve();
  const player = await enter(server, await open(server, KEYS), "Ann", { seat: "player" });
  const game = await gameOf(player);
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
  const answer = game.send({ kind: "line", line: "next" });
  clock.mockRestore();
  expect([(await answer).kind, game.snapshot().moveCount]).toEqual(["told", 1]);
});

test("an entry that cannot be followed closes its room with the reason, and nothing is added", async () => {
  const database = await freshDatabase("SQLite");
  const server = await serve(["--database", database]);
  const room = await open(server, KEYS);
  const player = await enter(server, room, "Ann", { seat: "player" });
  await say(player, "next");
  const { kysely } = await openDatabase(database);
  onTestFinished(() => kysely.destroy());
  const store = new Store(kysely);
  const { length } = await store.entriesAfter(room.id, 0);
  await store.append(room.id, length + 1, { events: [{ kind: "fromNewerParlor" }] });
  await say(player, "next");
  const again = await enter(server, room, undefined, { token: player.token });
  for (const { visit } of [player, again])
    expect(visit.status.refusal).toEqual({
      kind: "refused",
      message: expect.stringMatching("newer Parlor"),
    });
  expect(await store.entriesAfter(room.id, length)).toHaveLength(1);
});

test.skipIf(process.platform !== "linux")(
  "a full disk refuses a move, and play goes on when there is room",
  async () => {
    const server = await serve();
    const player = await enter(server, await open(server, KEYS), "Ann", { seat: "player" });
    await say(player, "next");
    const limitFiles = (size) =>
      execFileSync("prlimit", ["--pid", `${server.pid}`, `--fsize=${size}:`]);
    limitFiles(statSync(join(server.home, "server/rooms.sqlite-wal")).size);
    expect((await say(player, "next")).reason).toMatch(/play has paused. Nothing is lost/);
    expect([player.visit.room.fault, player.visit.game.snapshot().moveCount]).toEqual([
      expect.any(String),
      1,
    ]);
    limitFiles("unlimited");
    expect((await say(player, "next")).kind).toBe("told");
    expect([player.visit.room.fault, player.visit.game.snapshot().moveCount]).toEqual([null, 2]);
  },
);

test.each([
  ["dies", "process.exit(1)"],
  ["never answers", "for (;;);"],
])("a robot's thread that %s is reported, and can be tried again", async (_, failure) => {
  const folder = scratchFolder();
  const [worker, mended] = [join(folder, "worker.mjs"), join(folder, "mended")];
  writeFileSync(
    worker,
    `import { existsSync } from "node:fs";
    export function advise({ decision }) {
      if (!existsSync(${JSON.stringify(mended)})) ${failure}
      return { move: decision.prompt.offer.moves[0], why: "" };
    }`,
  );
  const logged = [];
  const running = await startServer({
    address: "127.0.0.1",
    port: 0,
    database: join(folder, "rooms.sqlite"),
    hostKey: "key",
    limits: { botSeconds: 1.5 },
    botWorker: pathToFileURL(worker),
    site: (_request, response) => response.end(),
    log: (message) => logged.push(message),
  });
  onTestFinished(() => running.close());
  const server = { url: `http://127.0.0.1:${running.port}/`, hostKey: "key" };
  const player = await enter(
    server,
    await open(server, { ...bridge(), startsWhenFull: true }),
    "Ann",
    { seat: "S" },
  );
  const game = await gameOf(player);
  await expect.poll(() => game.snapshot().trouble.bots).toBe("crashed");
  expect(logged).toContain("a robot failed in bridge");
  writeFileSync(mended, "");
  await expect
    .poll(async () => (await game.send({ kind: "retry" })) && game.snapshot().scene.prompt?.seat)
    .toBe("S");
  expect(game.snapshot().trouble.bots).toBeNull();
});

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  test("players on two servers finish a game while one of the servers is killed", async () => {
    const args = ["--database", await freshDatabase("PostgreSQL")];
    const [one, two] = await Promise.all([serve(args), serve(args)]);
    const room = await open({ url: two.url, hostKey: one.hostKey }, TABLE);
    const balancer = await relayTo(one.port);
    const people = [
      await enter(balancer, room, "S", { seat: "S" }),
      await enter(two, room, "W", { seat: "W" }),
    ];
    for (const person of people)
      await person.until(
        ({ room }) => room.people.filter(({ isPresent }) => isPresent).length === 2,
      );
    let count = 0;
    async function mishap() {
      if (++count !== 15) return;
      balancer.port = two.port;
      await one.stop("SIGKILL");
    }
    const made = await Promise.all(
      people.map((person, at) => playOut(person, randomly(`${at}`), mishap)),
    );
    await expectLogToAgree(people, made);
  });

  test("a server that stops in mid-play refuses nobody", async () => {
    const args = ["--database", await freshDatabase("PostgreSQL")];
    const [one, two] = await Promise.all([serve(args), serve(args)]);
    const room = await open(one, KEYS);
    const balancer = await relayTo(one.port);
    const host = await enter(balancer, room, "Ann", { seat: "player", isHost: true });
    balancer.port = two.port;
    const replies = [];
    async function keepSending() {
      for (let sent = 0; sent < 10; sent++) {
        replies.push(await host.act({ kind: "set", settings: { hasChat: false } }));
        if (replies.length === 10) expect(await one.stop("SIGTERM")).toEqual([0, null]);
      }
    }
    await Promise.all(Array.from({ length: 6 }, keepSending));
    expect(replies.filter(({ ok }) => !ok)).toEqual([]);
    const { kysely } = await openDatabase(args[1]);
    const entries = await new Store(kysely)
      .entriesAfter(room.id, 0)
      .finally(() => kysely.destroy());
    expect(entries.filter(({ events }) => events[0].kind === "set")).toHaveLength(60);
  });

  test("a lost database is reported, by the health address too, and nothing is lost", async () => {
    const url = new URL(await freshDatabase("PostgreSQL"));
    const line = await relayTo(Number(url.port));
    url.port = line.own;
    const server = await serve(["--database", url.href]);
    const health = async () => (await fetch(`${server.url}health`)).status;
    const player = await enter(server, await open(server, KEYS), "Ann", { seat: "player" });
    await say(player, "next");
    expect(await health()).toBe(200);
    line.isDown = true;
    line.cut();
    expect((await say(player, "next")).reason).toMatch("cannot write to its database");
    expect(await health()).toBe(503);
    line.isDown = false;
    expect((await say(player, "next")).kind).toBe("told");
    expect([(await sceneOf(player)).view.letter, await health()]).toEqual(["C", 200]);
    expect(await server.stop("SIGTERM")).toEqual([0, null]);
  });
});
