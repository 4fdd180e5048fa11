import { type Advice, type Bot, type Decision, unwrap, type Vocabulary } from "@parlor/core";
import type { Think } from "@parlor/games";
import { wrap } from "comlink";
import type { Front } from "./front.ts";

export interface Thinker<T extends Vocabulary> {
  readonly think: Think<T>;
  stop(): void;
}

/** Runs a game's bot in a worker, which starts when it is first needed and again after a crash. */
export function createThinker<T extends Vocabulary>({ box, spawnBot }: Front<T>): Thinker<T> {
  let running: { readonly worker: Worker; readonly think: Think<Vocabulary> } | null = null;

  function stop(): void {
    running?.worker.terminate();
    running = null;
  }

  function start(): NonNullable<typeof running> {
    const worker = spawnBot();
    const bot = wrap<Bot<Vocabulary>>(worker);
    const crashed = new Promise<never>((_, reject) => {
      worker.addEventListener("error", () => {
        stop();
        reject(new Error("its worker stopped"));
      });
    });
    return { worker, think: (decision) => Promise.race([bot.advise(decision), crashed]) };
  }

  async function think(decision: Decision<T>): Promise<Advice<T>> {
    running ??= start();
    const advice = await running.think(decision);
    return { ...advice, move: unwrap(box.shapes.move(advice.move)) };
  }

  return { think, stop };
}
