import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import type { Bot, Vocabulary } from "@parlor/core";
import type { BotHost } from "@parlor/games/host";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { warn } from "../terminal/output.ts";

/** Runs a game's bot in a worker thread. */
export const botHostFor = (game: string): BotHost => ({
  timers: globalThis,
  spawn(onCrash) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: game });
    worker.on("error", onCrash).on("exit", onCrash);
    const bot = wrap<Bot<Vocabulary>>(nodeEndpoint(worker));
    return { advise: (decision) => bot.advise(decision), stop: () => void worker.terminate() };
  },
  log(error) {
    if (process.env.PARLOR_DEBUG) warn(inspect(error));
  },
});
