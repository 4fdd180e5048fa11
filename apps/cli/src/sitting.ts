import type { Vocabulary } from "@parlor/core";
import { type Passage, type Reply, respond, type Table } from "@parlor/games";
import type { Clock } from "@parlor/parsers";
import type { Keeper } from "./saves/keeper.ts";

/** One spell of play, from starting or resuming a game to leaving it. */
export interface Sitting<T extends Vocabulary> {
  readonly table: Table<T>;
  readonly keeper: Keeper<T>;
  /** What to say first. */
  readonly opening: readonly Passage[];
}

export async function hear<T extends Vocabulary>(
  { table, keeper }: Sitting<T>,
  line: string,
  clock?: Clock,
): Promise<Reply> {
  const reply = await respond(table, line, clock);
  if (reply.kind !== "save") return reply;
  const saved = await keeper.save(reply.file);
  return { ...saved, passages: [...(reply.passages ?? []), ...(saved.passages ?? [])] };
}
