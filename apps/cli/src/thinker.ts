import { Worker } from "node:worker_threads";
import type { Bot, Vocabulary } from "@parlor/core";
import type { Think } from "@parlor/games";
import { type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

export interface Thinker {
  readonly think: Think<Vocabulary>;
  stop(): Promise<void>;
}

/** Runs a game's bot in a worker, which starts only when the bot is first asked. */
export function createThinker(game: string): Thinker {
  let running: { readonly worker: Worker; readonly bot: Remote<Bot<Vocabulary>> } | null = null;

  function start(): NonNullable<typeof running> {
    // An error in the worker has no listener, so it is reported like any other crash.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: game });
    return { worker, bot: wrap<Bot<Vocabulary>>(nodeEndpoint(worker)) };
  }

  return {
    think(decision) {
      running ??= start();
      return running.bot.advise(decision);
    },
    async stop() {
      await running?.worker.terminate();
    },
  };
}
