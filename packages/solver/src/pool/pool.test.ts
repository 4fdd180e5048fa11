import { EventEmitter } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { createPool, serveSolver } from "../index.ts";

const SOURCE = JSON.stringify(new URL("../index.ts", import.meta.url).href);
const SERVE = `import("tsx/esm/api")
  .then(({ tsImport }) => tsImport(${SOURCE}, ${SOURCE}))
  .then(({ serveSolver }) => serveSolver(require("node:worker_threads").parentPort))`;

const thread = (code = SERVE) =>
  new Worker(code, { eval: true, execArgv: ["--conditions=parlor-source"] });

/** South's finesse works, unless North has to lead. */
const FINESSE = { N: ["SA", "SQ"], E: ["S3", "S2"], S: ["S5", "S4"], W: ["SK", "S6"] };
const TRICKS = { N: 2, E: 0, S: 2, W: 1 };

const tricksFor = async (declarer, solver) =>
  (await solver.tricks(FINESSE, { strain: "NT", declarer })).value;

async function all(results) {
  const values = [];
  for await (const value of results) values.push(value);
  return values;
}

function poolOf(threads, start, options = {}) {
  const spawn = vi.fn(start);
  const pool = createPool({ spawn, threads, ...options });
  onTestFinished(() => pool.close());
  return { pool, spawn };
}

/** A worker on this thread, which has only a web worker's methods. */
function webWorker() {
  const { port1, port2 } = new MessageChannel();
  const webOnly = (port) => ({
    postMessage: (message) => port.postMessage(message),
    addEventListener: (type, listener) => port.addEventListener(type, listener),
    terminate: () => port.close(),
  });
  serveSolver(webOnly(port2));
  return webOnly(port1);
}

const stuckWorker = () =>
  Object.assign(new EventEmitter(), { postMessage: vi.fn(), terminate: vi.fn() });

test("threads start as needed, and answer a batch in order", async () => {
  const { pool, spawn } = poolOf(2, () => thread());
  expect(spawn).toHaveBeenCalledTimes(0);
  expect(await pool.run((solver) => tricksFor("W", solver))).toBe(1);
  expect(spawn).toHaveBeenCalledTimes(1);

  const seats = [..."NESWWSENNEWS"];
  const onProgress = vi.fn();
  expect(await all(pool.map(seats, tricksFor, { onProgress }))).toEqual(
    seats.map((seat) => TRICKS[seat]),
  );
  expect(onProgress.mock.calls.flat()).toEqual(seats.map((_, at) => ({ done: at + 1, total: 12 })));
  expect(spawn).toHaveBeenCalledTimes(2);
});

test("cancelling ends a thread in the middle of its work, and the pool goes on", async () => {
  const endless = thread("for (;;);");
  const ended = new Promise((resolve) => endless.on("exit", resolve));
  const { pool, spawn } = poolOf(1, webWorker);
  spawn.mockReturnValueOnce(endless);
  const control = new AbortController();
  endless.on("online", () => control.abort(new Error("enough")));
  await expect(all(pool.map(["N", "E"], tricksFor, control))).rejects.toThrow("enough");
  await ended;
  await expect(pool.run((solver) => tricksFor("N", solver), control)).rejects.toThrow("enough");
  expect(await all(pool.map(["N", "E"], tricksFor))).toEqual([2, 0]);
});

test.each([
  ["throw new Error('boom')", "boom"],
  ["process.exit(3)", "status 3"],
])("a thread that runs `%s` is an error, and is replaced", async (code, cause) => {
  const { pool, spawn } = poolOf(1, webWorker);
  spawn.mockReturnValueOnce(thread(code));
  await expect(all(pool.map(["N", "E"], tricksFor))).rejects.toThrow(cause);
  expect(await all(pool.map(["W"], tricksFor))).toEqual([1]);
});

test("a table is shared out by strain, and a refusal is an answer", async () => {
  const { pool, spawn } = poolOf(8, webWorker);
  const table = await pool.run((solver) => solver.table(FINESSE));
  expect(table.value.W).toEqual({ S: 1, H: 1, D: 1, C: 1, NT: 1 });
  expect(spawn).toHaveBeenCalledTimes(5);
  const refused = await pool.run((solver) => solver.table({ ...FINESSE, E: null }));
  expect(refused.error.kind).toBe("unknownHand");
});

test("work goes on past a slow item as far as the look-ahead, and the memory cap is passed on", async () => {
  const stuck = stuckWorker();
  const { pool, spawn } = poolOf(2, webWorker, { memory: 2 ** 22 });
  spawn.mockReturnValueOnce(stuck);
  let read = 0;
  async function* endless() {
    for (;;) {
      read += 1;
      yield "N";
    }
  }
  const onProgress = vi.fn();
  const first = pool.map(endless(), tricksFor, { lookAhead: 30, onProgress }).next();
  await expect.poll(() => onProgress.mock.lastCall).toEqual([{ done: 30, total: null }]);
  expect(read).toBe(31);
  expect(stuck.postMessage.mock.lastCall[0].options).toEqual({ memory: 2 ** 22 });
  pool.close();
  await expect(first).rejects.toThrow("closed");
});

test("a stream that pauses holds back no result, and can be cancelled while it waits", async () => {
  async function* pausing() {
    yield "W";
    await new Promise(() => {});
  }
  const control = new AbortController();
  const results = poolOf(2, webWorker).pool.map(pausing(), tricksFor, control);
  expect((await results.next()).value).toBe(1);
  const second = results.next();
  control.abort(new Error("enough"));
  await expect(second).rejects.toThrow("enough");
});

test("a stream's failure comes after the results before it", async () => {
  async function* failing() {
    yield "W";
    throw new Error("unreadable");
  }
  const results = poolOf(2, webWorker).pool.map(failing(), tricksFor);
  expect((await results.next()).value).toBe(1);
  await expect(results.next()).rejects.toThrow("unreadable");
});
