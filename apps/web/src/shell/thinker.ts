import { type Advice, type Bot, type Decision, unwrap, type Vocabulary } from "@parlor/core";
import { reasonFor } from "@parlor/core/internal";
import type { Reply, Think } from "@parlor/games";
import { type Remote, wrap } from "comlink";
import type { Front } from "./front.ts";

export interface Thinker<T extends Vocabulary> {
  readonly think: Think<T>;
  /** Ends the worker, and puts its unanswered questions to a new one. */
  restart(): void;
  /** Ends the worker. What it was asked is never answered. */
  stop(): void;
}

interface Question {
  readonly decision: Decision<Vocabulary>;
  resolve(advice: Advice<Vocabulary>): void;
  reject(error: Error): void;
}

interface RunningBot {
  readonly worker: Worker;
  readonly bot: Remote<Bot<Vocabulary>>;
}

const CRASHED = "the computer stopped thinking; nothing is lost, so ask again";

/** A worker that hangs or is killed says nothing, so a long silence is the only sign. */
const PATIENCE_MS = 30_000;

/** What to tell a person who asked the bot, when `think` has rejected. */
export const noAdvice = (error: unknown): Reply => ({
  kind: "refused",
  reason: `There is no hint: ${reasonFor(error)}.`,
});

/**
 * Runs a game's bot in a worker, which starts when it is first needed and again after a crash.
 * `setOverdue` hears when an answer has been too long in coming, and when that is over.
 */
export function createThinker<T extends Vocabulary>(
  { box, spawnBot }: Front<T>,
  setOverdue: (isOverdue: boolean) => void = () => {},
): Thinker<T> {
  const waiting = new Set<Question>();
  let running: RunningBot | null = null;
  let patience: ReturnType<typeof setTimeout> | undefined;

  function renewPatience(): void {
    clearTimeout(patience);
    setOverdue(false);
    if (waiting.size > 0) patience = setTimeout(() => setOverdue(true), PATIENCE_MS);
  }

  /** Gives the questions that it leaves unanswered. */
  function stop(): Question[] {
    const unanswered = [...waiting];
    running?.worker.terminate();
    running = null;
    waiting.clear();
    renewPatience();
    return unanswered;
  }

  /** A bot that threw may have spoilt its memory, so it is ended like one whose worker failed. */
  function crash(worker: Worker, cause: unknown): void {
    if (worker !== running?.worker) return;
    for (const { reject } of stop()) reject(new Error(CRASHED, { cause }));
  }

  function start(): RunningBot {
    const worker = spawnBot();
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      crash(worker, event.message);
    });
    return { worker, bot: wrap<Bot<Vocabulary>>(worker) };
  }

  function ask(question: Question): void {
    running ??= start();
    const { worker, bot } = running;
    waiting.add(question);
    if (waiting.size === 1) renewPatience();

    function answer(advice: Advice<Vocabulary>): void {
      waiting.delete(question);
      renewPatience();
      question.resolve(advice);
    }
    bot.advise(question.decision).then(answer, (cause: unknown) => crash(worker, cause));
  }

  async function think(decision: Decision<T>): Promise<Advice<T>> {
    const advice = await new Promise<Advice<Vocabulary>>((resolve, reject) =>
      ask({ decision, resolve, reject }),
    );
    return { ...advice, move: unwrap(box.shapes.move(advice.move)) };
  }

  function restart(): void {
    for (const question of stop()) ask(question);
  }

  return { think, restart, stop };
}
