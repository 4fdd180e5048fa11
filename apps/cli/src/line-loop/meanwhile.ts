import type { Vocabulary } from "@parlor/core";
import { narrate, type Passage, say, type Table } from "@parlor/games";

/** Tells a person what has happened so far, when the bots keep them waiting for the rest. */
export interface Meanwhile {
  /** The answer will begin with `opening`, which is told at once if the bots are to move. */
  start(opening: readonly Passage[]): void;
  /** Stops, and gives those of the answer's passages that have not been told yet. */
  finish(passages: readonly Passage[]): readonly Passage[];
}

const PATIENCE_MS = 400;

export function createMeanwhile<T extends Vocabulary>(
  table: Table<T>,
  waiting: (view: T["view"]) => string | null,
  print: (passages: readonly Passage[], view: T["view"]) => void,
): Meanwhile {
  let heard: Passage[] = [];
  let toldCount = 0;
  let timer: NodeJS.Timeout | undefined;
  let unwatch = (): void => {};

  function catchUp(view: T["view"]): void {
    const notice = waiting(view);
    print([...heard.slice(toldCount), ...(notice ? [say(notice, "aside")] : [])], view);
    toldCount = heard.length;
  }

  return {
    start(opening) {
      const { prompt, view, outcome } = table.scene();
      if (!prompt && !outcome) {
        print(opening, view);
        [heard, toldCount] = [[...opening], opening.length];
        timer = setTimeout(catchUp, PATIENCE_MS, view);
      }
      unwatch = table.watch((change) => {
        if (change.kind !== "played") return;
        heard.push(...narrate(table.box, [change.beat]));
        clearTimeout(timer);
        timer = setTimeout(catchUp, PATIENCE_MS, change.beat.view);
      });
    },
    finish(passages) {
      unwatch();
      clearTimeout(timer);
      // An answer ends with the narration, and may have a word of its own in front.
      const start = passages.length - heard.length;
      const untold = passages.filter((_, at) => at < start || at >= start + toldCount);
      [heard, toldCount] = [[], 0];
      return untold;
    },
  };
}
