import type { AdventureOptions, CheckReport } from "@parlor/games/adventure";
import type { Progress } from "@parlor/games/adventure/frontend";
import { useEffect, useState } from "preact/hooks";

const FIRST_SECONDS = 10;
const LONGER = 6;

export interface CheckRequest {
  readonly world: AdventureOptions;
  readonly seconds: number;
}

export type CheckNews =
  | { readonly kind: "searching"; readonly progress: Progress | null; readonly share: number }
  | { readonly kind: "done"; readonly report: CheckReport }
  | { readonly kind: "crashed" };

export interface Check {
  readonly news: CheckNews;
  /** How long the next search would be given. */
  readonly longer: number;
  searchLonger(): void;
  retry(): void;
}

const BEGUN: CheckNews = { kind: "searching", progress: null, share: 0 };

/** A search cannot be interrupted, so each has a worker of its own, which is ended with it. */
function search(request: CheckRequest, hear: (news: CheckNews) => void): () => void {
  const worker = new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" });
  function relay(news: CheckNews): void {
    if (news.kind !== "searching") worker.terminate();
    hear(news);
  }
  worker.addEventListener("message", ({ data }: MessageEvent<CheckNews>) => relay(data));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    relay({ kind: "crashed" });
  });
  worker.postMessage(request);
  return () => worker.terminate();
}

export function useCheck(world: AdventureOptions | null): Check {
  const [asked, setAsked] = useState<CheckRequest | null>(null);
  const [heard, setHeard] = useState<{ world: AdventureOptions; news: CheckNews } | null>(null);
  const seconds = asked?.world === world ? asked.seconds : FIRST_SECONDS;

  useEffect(() => {
    if (!world) return undefined;
    setHeard(null);
    return search({ world, seconds }, (news) => setHeard({ world, news }));
  }, [world, asked]);

  return {
    news: heard?.world === world ? heard.news : BEGUN,
    longer: seconds * LONGER,
    searchLonger: () => setAsked(world && { world, seconds: seconds * LONGER }),
    retry: () => setAsked(world && { world, seconds }),
  };
}
