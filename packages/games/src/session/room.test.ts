import { begin, entriesOf, movesOf, playAll, unwrap } from "@parlor/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { isWaiting } from "./client.ts";
import { createHandOver } from "./hand-over.ts";
import { Pacer } from "./pacer.ts";
import { Room } from "./room.ts";
import { box, game } from "./testing/digits.ts";

const start = begin({ game, options: {}, seed: "s" });
const after = (...moves) => unwrap(playAll(start, moves));
const say = (client, move, seq) => client.send({ kind: "move", move }, seq);
const untilTurn = (client) =>
  vi.waitUntil(() => !isWaiting(client.snapshot().scene), { interval: 1 });
const saidIn = (client) => entriesOf(client.history()).flatMap(({ events }) => events);

function listen(client) {
  const updates = [];
  client.subscribe((update) => updates.push(update));
  return updates;
}

/** Bots that answer only when the test says so. */
function manualBots() {
  const workers = [];
  const spawn = (crash) => {
    const worker = { crash, jobs: [], stop: vi.fn() };
    workers.push(worker);
    const advise = () =>
      new Promise((answer) => worker.jobs.push((move) => answer({ move, why: "So." })));
    return { advise, stop: worker.stop };
  };
  return { workers, bots: { spawn, log: vi.fn(), timers: globalThis } };
}

/** Both seats are people's. */
const twoPeople = (changes) => ({
  ...box,
  game: { ...game, spectatorView: (said) => ({ count: said.length }) },
  people: () => ["bot", "person"],
  ...changes,
});

function separateScreens(settings) {
  const separate = twoPeople({ hasSeparateScreens: () => true });
  const room = new Room(separate, { ...start, game: separate.game }, settings);
  const [first, second] = ["bot", "person"].map((seat) =>
    room.join({ kind: "player", seats: [seat] }),
  );
  return { room, first, second };
}

afterEach(() => vi.useRealTimers());

test("a move is answered before the bots have moved, and theirs follow as updates", async () => {
  const { bots, workers } = manualBots();
  const client = new Room(box, after(1), { bots }).join();
  const updates = listen(client);
  expect(await say(client, 7)).toEqual({
    kind: "told",
    passages: [{ tone: "plain", text: "Said 7" }],
  });
  expect(client.snapshot().scene.prompt).toBeNull();
  workers[0].jobs[0](4);
  await untilTurn(client);
  expect(updates.map(({ beat, isOwn }) => [beat.events, beat.answer?.move, isOwn])).toEqual([
    [[7], 7, true],
    [[4], undefined, false],
  ]);
});

test("a request that is sent twice is carried out once", async () => {
  const room = new Room(box, after(1));
  const client = room.join();
  const { seq } = client.snapshot();
  await say(client, 7, seq);
  await untilTurn(client);
  expect(await say(client, 7, seq)).toMatchObject({ reason: "The game has moved on; ask again." });
  expect((await client.send({ kind: "undo" }, seq)).kind).toBe("refused");
  expect((await client.send({ kind: "line", line: "help" }, seq)).kind).toBe("told");
  expect(movesOf(room.playthrough)).toHaveLength(3);
});

test("seq rises through undo, which says how much history stays", async () => {
  const client = new Room(box, after(1, 2, 3, 4, 5)).join();
  const updates = listen(client);
  expect(saidIn(client)).toEqual([1, 2, 3, 4, 5]);
  await client.send({ kind: "undo" });
  expect(updates).toMatchObject([{ kind: "rewound", kept: 4, added: [], snapshot: { seq: 1 } }]);
  expect(saidIn(client)).toEqual([1, 2, 3]);
  const { passages } = await client.send({ kind: "redo" });
  expect(passages.map(({ text }) => text)).toEqual(["Redone.", "Said 4", "Said 5"]);
  expect([saidIn(client), client.snapshot().seq]).toEqual([[1, 2, 3, 4, 5], 3]);
});

test("a jump to another line of play keeps what they share, and adds the rest", async () => {
  const inquire = (table) => {
    table.jump(after(1, 9, 9));
    return { kind: "told", passages: [] };
  };
  const client = new Room({ ...box, inquire }, after(1, 2, 3)).join();
  client.history();
  const updates = listen(client);
  await client.send({ kind: "line", line: "restore" });
  expect(updates).toMatchObject([{ kind: "rewound", kept: 2 }]);
  expect(saidIn(client)).toEqual([1, 9, 9]);
});

describe("the policy", () => {
  test("allows everything to someone alone", async () => {
    const client = new Room(box, after(1)).join();
    expect(client.snapshot().seed).toBe("s");
    expect((await client.send({ kind: "hint" })).advice.why).toBe("Why not?");
    expect((await client.send({ kind: "export" })).save.moves).toEqual([1]);
  });

  test("allows only their own moves to people at separate screens, however they ask", async () => {
    const { room, first, second } = separateScreens();
    expect((await say(second, 1)).reason).toBe("It is not your turn yet.");
    await say(first, 1);
    expect(second.snapshot()).toMatchObject({ seed: null, scene: { canUndo: false } });
    expect(entriesOf(second.history()).map(({ answer }) => answer)).toEqual([null, null]);
    for (const [kind, line] of [
      ["undo", "undo"],
      ["redo", "redo"],
      ["hint", "/hint"],
      ["export", "save x"],
    ]) {
      expect((await second.send({ kind })).kind).toBe("refused");
      expect((await second.send({ kind: "line", line })).kind).toBe("refused");
    }
    expect(movesOf(room.playthrough)).toEqual([1]);
  });

  test("can allow hints, which are only for the seat to act", async () => {
    const { first, second } = separateScreens({ policy: () => ({ hint: true }) });
    expect((await first.send({ kind: "hint" })).advice).toBeDefined();
    expect((await second.send({ kind: "hint" })).advice).toBeUndefined();
  });

  test("lets spectators and teachers look, and never move", async () => {
    const { room, first } = separateScreens();
    const [spectator, teacher] = ["spectator", "teacher"].map((kind) => room.join({ kind }));
    await say(first, 5);
    expect(spectator.snapshot()).toMatchObject({
      seed: null,
      scene: { prompt: null, view: { count: 1 } },
    });
    expect(teacher.snapshot()).toMatchObject({ seed: "s", scene: { view: { seat: "person" } } });
    for (const client of [spectator, teacher])
      expect((await say(client, 5)).reason).toMatch(/only watching/);
  });

  test("will not split a game that was set up for one screen", () => {
    const room = new Room(twoPeople(), start);
    expect(() => room.join({ kind: "player", seats: ["person"] })).toThrow("one screen");
  });
});

test("on separate screens, nobody can count a rival's moves that show nothing", async () => {
  // The first seat moves until it says 9, and the second sees only whether it has.
  const prompt = (said) => ({
    id: "digit",
    seat: said.includes(9) ? "person" : "bot",
    offer: { kind: "text", moves: [] },
  });
  const hidden = { ...game, prompt, view: () => ({}), eventsFor: () => [] };
  async function heardAfter(...digits) {
    const room = new Room(twoPeople({ hasSeparateScreens: () => true }), {
      ...start,
      game: hidden,
    });
    const [first, second] = ["bot", "person"].map((seat) =>
      room.join({ kind: "player", seats: [seat] }),
    );
    const updates = listen(second);
    for (const digit of digits) await say(first, digit);
    return { updates, history: room.join({ kind: "player", seats: ["person"] }).history() };
  }
  const quick = await heardAfter(9);
  expect(quick.updates).toMatchObject([{ snapshot: { scene: { prompt: { seat: "person" } } } }]);
  expect(await heardAfter(1, 2, 9)).toEqual(quick);
});

describe("the bots' worker", () => {
  test("is replaced after a crash, when someone asks", async () => {
    const { bots, workers } = manualBots();
    const client = new Room(box, start, { bots }).join();
    workers[0].crash("out of memory");
    await vi.waitUntil(() => client.snapshot().trouble.bots === "crashed", { interval: 1 });
    await client.send({ kind: "retry" });
    workers[1].jobs[0](3);
    await untilTurn(client);
    expect([saidIn(client), client.snapshot().trouble.bots]).toEqual([[3], null]);
    expect(bots.log.mock.calls).toEqual([["out of memory"]]);
  });

  test("that crashes over a hint costs only the hint", async () => {
    const { bots, workers } = manualBots();
    const client = new Room(box, after(1), { bots }).join();
    const asked = client.send({ kind: "hint" });
    workers[0].crash("out of memory");
    expect((await asked).reason).toMatch(/^There is no hint/);
    expect(client.snapshot().trouble.bots).toBeNull();
  });

  test("is still said to have crashed after a query has used a new one", async () => {
    const { bots, workers } = manualBots();
    const queries = { idea: { answer: (_, think) => think({}) } };
    const client = new Room({ ...box, queries }, start, { bots }).join();
    workers[0].crash("out of memory");
    await vi.waitUntil(() => client.snapshot().trouble.bots === "crashed", { interval: 1 });
    const asked = client.query("idea");
    workers[1].jobs[0](3);
    await asked;
    expect(client.snapshot().trouble.bots).toBe("crashed");
    expect((await client.query("constructor")).ok).toBe(false);
  });

  test("is not started by a move that comes after the room has closed", async () => {
    const { bots, workers } = manualBots();
    const room = new Room(box, after(1), { bots });
    const client = room.join();
    room.close();
    await say(client, 2);
    expect(workers).toEqual([]);
  });

  test("is called slow after half a minute, and can be started afresh", async () => {
    vi.useFakeTimers();
    const { bots, workers } = manualBots();
    const client = new Room(box, start, { bots }).join();
    await vi.advanceTimersByTimeAsync(30_000);
    expect(client.snapshot().trouble.bots).toBe("slow");
    await client.send({ kind: "retry" });
    expect(workers[0].stop).toHaveBeenCalled();
    workers[1].jobs[0](3);
    await vi.advanceTimersByTimeAsync(0);
    expect([saidIn(client), client.snapshot().trouble.bots]).toEqual([[3], null]);
  });
});

describe("the store", () => {
  test("gets one write for all the moves made during another", async () => {
    const room = new Room(twoPeople(), start);
    const client = room.join();
    const written = [];
    const write = ({ turns }) =>
      new Promise((done) => setTimeout(() => done(written.push(turns.length))));
    room.saveTo({ stored: start, write });
    for (const digit of [1, 2, 3, 4, 5]) await say(client, digit);
    await room.saved();
    expect(written).toEqual([1, 5]);
  });

  test("that fails is reported to the screens, and tried again", async () => {
    const room = new Room(box, after(1));
    const updates = listen(room.join());
    const write = vi.fn().mockRejectedValueOnce("full");
    room.saveTo({ stored: null, write });
    expect([await room.saved(), await room.saved(), await room.saved()]).toEqual([
      "full",
      null,
      null,
    ]);
    expect(updates.map(({ snapshot }) => snapshot.trouble.unsaved)).toEqual(["full", null]);
    expect(write).toHaveBeenCalledTimes(2);
  });
});

test("a hand-over is due whenever the seat has changed, and on resuming", async () => {
  const shared = twoPeople({
    wording: { ...box.wording, handOver: ({ seat }) => `Fetch ${seat}` },
  });
  expect(createHandOver(new Room(shared, after(1, 2)).join()).notice()).toBe("Fetch bot");
  const client = new Room(shared, start).join();
  const handOver = createHandOver(client);
  expect(handOver.notice()).toBeNull();
  await say(client, 1);
  expect(handOver.notice()).toBe("Fetch person");
  handOver.finish();
  await client.send({ kind: "move", move: 3 });
  expect(handOver.notice()).toBe("Fetch bot");
  handOver.finish();
  expect(handOver.notice()).toBeNull();
});

test("the pacer shows one's own move at once, and a bot's after its stages and a pause", async () => {
  vi.useFakeTimers();
  const client = new Room(box, after(1)).join();
  const pace = { before: () => 500, stages: ({ answer }) => (answer ? [["held", 200]] : []) };
  const startedAt = performance.now();
  const shown = [];
  new Pacer(client, pace, globalThis, ({ snapshot, stage }) =>
    shown.push([snapshot.moveCount, stage, performance.now() - startedAt]),
  );
  await say(client, 7);
  await vi.advanceTimersByTimeAsync(1000);
  await say(client, 8);
  await vi.advanceTimersByTimeAsync(0);
  await client.send({ kind: "undo" });
  expect(shown.slice(0, 4)).toEqual([
    [2, "held", 0],
    [2, "still", 200],
    [3, "still", 700],
    [4, "held", 1000],
  ]);
  expect(shown.at(-1)).toEqual([3, "still", 1000]);
});
