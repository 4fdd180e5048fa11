import type { Vocabulary } from "@parlor/core";
import { createDecoder, createLineSplitter } from "@parlor/games/frontend";
import { Failure } from "../failure.ts";
import type { Session } from "../session/session.ts";
import { write } from "../terminal/output.ts";
import { type Response, secondsSince, type User } from "./user.ts";

const LONGEST_HOLD_SECONDS = 0.25;

async function* batchesOfLines(): AsyncGenerator<string[]> {
  const decoder = createDecoder();
  const splitter = createLineSplitter();
  for await (const chunk of process.stdin) yield splitter.push(decoder.push(chunk));
  yield [...splitter.push(decoder.end()), ...splitter.end()];
}

/**
 * Reads standard input. No answer is printed before its move is saved, but lines that arrive
 * together share one save: rewriting the file for each would take time by the square.
 */
export function script<T extends Vocabulary>(
  { client, saving, company }: Session<T>,
  format: (response: Response<T>, lineAnswered: string | null) => string,
): User<T> {
  const batches = batchesOfLines();
  let waiting: string[] = [];
  let lastLine: string | null = null;
  let unsent = "";
  let sentAt = performance.now();
  let askedAt = sentAt;

  async function send(): Promise<void> {
    await saving.flush();
    await write(unsent);
    unsent = "";
    sentAt = performance.now();
  }

  return {
    async show(response) {
      unsent += format(response, lastLine);
      // In a room the next answer may be long in coming, and may hang on this one being read.
      const isDue = company || waiting.length === 0 || secondsSince(sentAt) > LONGEST_HOLD_SECONDS;
      if (isDue) await send();
      askedAt = performance.now();
    },
    async wait(news, passages) {
      if (client.snapshot().trouble.bots === "crashed") {
        throw new Failure("the computer stopped thinking before it had a move");
      }
      await news;
      return passages;
    },
    async read({ prompt }) {
      while (waiting.length === 0) {
        const batch = await batches.next();
        if (batch.done) return null;
        waiting = batch.value.reverse();
      }
      lastLine = waiting.pop() ?? "";
      const seconds = prompt?.timeLimit ? secondsSince(askedAt) : null;
      return { line: lastLine, clock: { seconds, isScripted: true } };
    },
    async close() {
      await send();
      // A room may close in the middle of a read.
      if (company) process.stdin.destroy();
      await batches.return(undefined);
    },
  };
}
