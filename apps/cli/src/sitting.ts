import { Readable } from "node:stream";
import type { Vocabulary } from "@parlor/core";
import { type Passage, type Reply, respond, say, type Table } from "@parlor/games";
import { sentence } from "@parlor/games/internal";
import type { Clock } from "@parlor/parsers";
import { Failure } from "./failure.ts";
import { ensureVacant, writeWhole } from "./files/write.ts";
import type { Keeper } from "./saves/keeper.ts";

/** One spell of play, from starting or resuming a game to leaving it. */
export interface Sitting<T extends Vocabulary> {
  readonly table: Table<T>;
  readonly keeper: Keeper<T>;
  readonly greeting: Passage;
  /** Where things stand, for a player who has just sat down. */
  readonly recap: readonly Passage[];
}

const FORCED = /^(\s*\/?(?:save|export)\s.*?)\s--force\s*$/i;

export async function hear<T extends Vocabulary>(
  { table, keeper }: Sitting<T>,
  line: string,
  clock?: Clock,
): Promise<Reply> {
  const typed = line.replace(FORCED, "$1");
  const force = typed !== line;
  const reply = await respond(table, typed, clock);
  if (reply.kind === "export") return exportTo(reply.file, reply.text, force);
  if (reply.kind !== "save") return reply;
  const saved = await keeper.save(reply.file, force);
  return { ...saved, passages: [...(reply.passages ?? []), ...(saved.passages ?? [])] };
}

async function exportTo(file: string, text: string, force: boolean): Promise<Reply> {
  try {
    await ensureVacant(file, force);
    await writeWhole(file, Readable.from([text]));
    return { kind: "told", passages: [say(`Written to ${file}`, "aside")] };
  } catch (error) {
    if (error instanceof Failure) return { kind: "refused", reason: sentence(error.message) };
    throw error;
  }
}
