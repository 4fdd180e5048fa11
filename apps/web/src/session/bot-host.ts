import type { Bot, Vocabulary } from "@parlor/core";
import type { BotHost } from "@parlor/games/host";
import { wrap } from "comlink";

/** Runs a game's bot in the workers that `spawn` starts. */
export const botHostFor = (spawn: () => Worker): BotHost => ({
  timers: globalThis,
  spawn(onCrash) {
    const worker = spawn();
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      onCrash(event.message);
    });
    const bot = wrap<Bot<Vocabulary>>(worker);
    return { advise: (decision) => bot.advise(decision), stop: () => worker.terminate() };
  },
  log: console.error,
});
