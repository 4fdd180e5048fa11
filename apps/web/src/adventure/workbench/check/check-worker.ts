import { checkAdventure } from "@parlor/games/adventure";
import type { Progress } from "@parlor/games/adventure/frontend";
import type { CheckNews, CheckRequest } from "./use-check.ts";

/** A phone ends a tab that takes much more. */
const BYTES = 2 ** 28;
const NEWS_EVERY_MS = 250;

const tell = (news: CheckNews): void => postMessage(news);

addEventListener("message", ({ data: { world, seconds } }: MessageEvent<CheckRequest>) => {
  const start = performance.now();
  let toldAt = 0;
  function spent(progress: Progress): number {
    const elapsed = performance.now() - start;
    const share = elapsed / 1000 / seconds;
    if (elapsed - toldAt > NEWS_EVERY_MS) {
      toldAt = elapsed;
      tell({ kind: "searching", progress, share });
    }
    return share;
  }
  tell({ kind: "done", report: checkAdventure(world, { bytes: BYTES, spent }) });
});
