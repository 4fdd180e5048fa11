import { type Advice, type Bot, type Decision, unwrap, type Vocabulary } from "@parlor/core";
import { reasonFor } from "@parlor/core/internal";
import type { Reply, Think } from "@parlor/games";
import { wrap } from "comlink";
import type { Front } from "./front.ts";

export interface Thinker<T extends Vocabulary> {
  readonly think: Think<T>;
  /** Ends the worker. What it was asked is never answered. */
  stop(): void;
}

interface RunningBot {
  readonly think: Think<Vocabulary>;
  stop(): void;
}

const CRASHED = "the computer stopped thinking; nothing is lost, so ask again";

/** What to tell a person who asked the bot, when `think` has rejected. */
export const noAdvice = (error: unknown): Reply => ({
  kind: "refused",
  reason: `There is no hint: ${reasonFor(error)}.`,
});

/** A bot that threw may have spoilt its memory, so it is ended like one whose worker failed. */
function runBot(worker: Worker, onEnd: () => void): RunningBot {
  const bot = wrap<Bot<Vocabulary>>(worker);
  const waiting = new Set<(error: Error) => void>();

  function stop(): void {
    worker.terminate();
    onEnd();
  }

  function crash(cause: unknown): void {
    stop();
    for (const reject of waiting) reject(new Error(CRASHED, { cause }));
  }

  worker.addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.message);
  });

  const think: Think<Vocabulary> = (decision) =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      bot
        .advise(decision)
        .then(resolve, crash)
        .finally(() => waiting.delete(reject));
    });

  return { think, stop };
}

/** Runs a game's bot in a worker, which starts when it is first needed and again after a crash. */
export function createThinker<T extends Vocabulary>({ box, spawnBot }: Front<T>): Thinker<T> {
  let running: RunningBot | null = null;

  function start(): RunningBot {
    const bot = runBot(spawnBot(), () => {
      if (running === bot) running = null;
    });
    return bot;
  }

  async function think(decision: Decision<T>): Promise<Advice<T>> {
    running ??= start();
    const advice = await running.think(decision);
    return { ...advice, move: unwrap(box.shapes.move(advice.move)) };
  }

  return { think, stop: () => running?.stop() };
}
