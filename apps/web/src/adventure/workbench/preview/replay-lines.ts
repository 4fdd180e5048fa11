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

/** As `replayLines`, in a game where `restore` goes to the end of the `saved` lines. */
export async function replayWithSave(
  start: () => SeatClient<Adventure>,
  lines: readonly string[],
  saved: readonly string[] | null,
): Promise<Replayed & { readonly savedStop: Stop | null }> {
  let savedStop: Stop | null = null;
  async function startSaved(): Promise<SeatClient<Adventure>> {
    if (!saved) return start();
    const { client, stop } = await replayLines(start, saved);
    savedStop = stop;
    await client.send({ kind: "line", line: "/save" });
    // A world may have its own use for the word "restart".
    for (let left = client.snapshot().moveCount; left > 0; left--)
      await client.send({ kind: "undo" });
    return client;
  }
  return { ...(await replayLines(startSaved, lines)), savedStop };
}

/** Types the lines into a new game, for as long as each makes a move. */
export async function replayLines(
  start: () => SeatClient<Adventure> | Promise<SeatClient<Adventure>>,
  lines: readonly string[],
): Promise<Replayed> {
  const client = await start();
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
