import type { Adventure } from "@parlor/games/adventure";
import type { SeatClient } from "@parlor/games/frontend";

/** Where a replay stopped, and what the game said there. */
export interface Stop {
  readonly index: number;
  readonly line: string;
  readonly reason: string;
}

export interface Replayed {
  readonly client: SeatClient<Adventure>;
  readonly stop: Stop | null;
}

/** Types the lines into a new game, for as long as each makes a move. */
export async function replayLines(
  start: () => SeatClient<Adventure>,
  lines: readonly string[],
): Promise<Replayed> {
  const client = start();
  for (const [index, line] of lines.entries()) {
    const before = client.snapshot();
    const answer = await client.send({ kind: "line", line });
    const after = client.snapshot();
    if (after.moveCount > before.moveCount) continue;
    const said = answer.passages?.map(({ text }) => text).join(" ") ?? "";
    const stop = { index, line, reason: answer.kind === "refused" ? answer.reason : said };
    // The line may have left a question open, which the author never asked.
    return after.seq === before.seq
      ? { client, stop }
      : { ...(await replayLines(start, lines.slice(0, index))), stop };
  }
  return { client, stop: null };
}
