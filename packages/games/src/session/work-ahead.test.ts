import { begin, movesOf, playAll, undo, unwrap } from "@parlor/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Room } from "./room.ts";
import { box as digits, game } from "./testing/digits.ts";

/** The bot's last two digits, the fifth and the seventh, can be chosen at any time. */
const PLACES = [4, 6];
const box = {
  ...digits,
  ahead: {
    decisions: ({ state }) =>
      PLACES.filter((place) => place >= state.length).map((place) => ({
        view: { seat: "bot", said: Array(place).fill(0) },
      })),
    keyOf: ({ view }) => (PLACES.includes(view.said.length) ? `at ${view.said.length}` : null),
  },
};

const after = (...moves) => unwrap(playAll(begin({ game, options: {}, seed: "s" }), moves));
const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** Workers that answer only when the test says so. */
function sit(playthrough) {
  const [workers, jobs] = [[], []];
  function spawn(crash) {
    const worker = { crash, stop: vi.fn() };
    workers.push(worker);
    const advise = ({ view }) =>
      new Promise((resolve) => jobs.push({ place: view.said.length, worker, resolve }));
    return { advise, stop: worker.stop };
  }
  const room = new Room(box, playthrough, { bots: { spawn, log: vi.fn(), timers: globalThis } });
  const client = room.join();
  return {
    room,
    client,
    workers,
    jobs,
    places: () => jobs.map(({ place }) => place),
    say: (move) => client.send({ kind: "move", move }).then(() => pass()),
    answer(job, move) {
      jobs[job].resolve({ move, why: "So." });
      return pass();
    },
  };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("work begins on a person's turn, on a worker that the move due does not wait for", async () => {
  const { room, jobs, places, say, answer } = sit(after(1));
  await say(2);
  expect(places()).toEqual([4, 2]);
  expect(jobs[1].worker).not.toBe(jobs[0].worker);
  await answer(1, 3);
  expect(movesOf(room.playthrough)).toEqual([1, 2, 3]);
});

test("a single decision waits for a pause, and without one takes no second worker", async () => {
  const [slow, quick] = [sit(after(1, 2, 3, 4, 5)), sit(after(1, 2, 3, 4, 5))];
  void quick.client.send({ kind: "hint" });
  await pass(2999);
  await quick.say(6);
  expect(slow.places()).toEqual([]);
  await pass(1);
  expect(slow.places()).toEqual([6]);
  expect([quick.places(), quick.workers.length]).toEqual([[5, 6], 1]);
});

test("nothing is shown early, and what is done is not done again, even after an undo", async () => {
  const { room, client, places, say, answer } = sit(after(1, 2, 3));
  const before = client.snapshot();
  await answer(0, 5);
  await answer(1, 7);
  expect(client.snapshot()).toBe(before);
  await say(4);
  await client.send({ kind: "undo" });
  await say(9);
  await say(6);
  expect(movesOf(room.playthrough)).toEqual([1, 2, 3, 9, 5, 6, 7]);
  expect(places()).toEqual([4, 6]);
});

test("answers from an earlier visit stand when they are undone, before or after resuming", async () => {
  const { room, client, jobs, say } = sit(undo(after(1, 2, 3, 4, 5, 6, 7), ["person"]));
  await client.send({ kind: "undo" });
  await pass(60_000);
  await say(9);
  await say(9);
  expect(movesOf(room.playthrough)).toEqual([1, 2, 3, 9, 5, 9, 7]);
  expect(jobs).toEqual([]);
});

test("slow or crashed work is no trouble until the game waits for it", async () => {
  const { client, workers, places, say } = sit(after(1, 2, 3));
  workers[0].crash("out of memory");
  await pass(60_000);
  expect(client.snapshot().trouble.bots).toBeNull();
  await say(4);
  expect(places()).toEqual([4, 4]);
  await client.send({ kind: "undo" });
  await pass(60_000);
  expect(client.snapshot().trouble.bots).toBeNull();
  await say(4);
  expect(client.snapshot().trouble.bots).toBe("slow");
  await client.send({ kind: "retry" });
  expect(places()).toEqual([4, 4, 4]);
});

test("closing the room ends the work, and leaves no timer", async () => {
  const { room, workers, say } = sit(after(1));
  await say(2);
  room.close();
  expect(workers.map(({ stop }) => stop.mock.calls.length)).toEqual([1, 1]);
  expect(vi.getTimerCount()).toBe(0);
});
