import { writeFile } from "node:fs/promises";
import type { Vocabulary } from "@parlor/core";
import { type Passage, type Reply, respond, say, type Table } from "@parlor/games";
import { sentence } from "@parlor/games/internal";
import type { Clock } from "@parlor/parsers";
import { codeOf, fileFailure } from "./failure.ts";
import type { Keeper } from "./saves/keeper.ts";

/** One spell of play, from starting or resuming a game to leaving it. */
export interface Sitting<T extends Vocabulary> {
  readonly table: Table<T>;
  readonly keeper: Keeper<T>;
  readonly greeting: Passage;
  /** Where things stand, for a player who has just sat down. */
  readonly recap: readonly Passage[];
}

export async function hear<T extends Vocabulary>(
  { table, keeper }: Sitting<T>,
  line: string,
  clock?: Clock,
): Promise<Reply> {
  const reply = await respond(table, line, clock);
  if (reply.kind === "export") return exportTo(reply.file, reply.text);
  if (reply.kind !== "save") return reply;
  const saved = await keeper.save(reply.file);
  return { ...saved, passages: [...(reply.passages ?? []), ...(saved.passages ?? [])] };
}

/** It never writes over a file, since a slip at the table should cost nothing. */
async function exportTo(file: string, text: string): Promise<Reply> {
  try {
    await writeFile(file, text, { flag: "wx" });
    return { kind: "told", passages: [say(`Written to ${file}`, "aside")] };
  } catch (error) {
    if (codeOf(error) === "EEXIST")
      return {
        kind: "refused",
        reason: `There is already a file called ${file}; choose another name.`,
      };
    return { kind: "refused", reason: sentence(fileFailure("write", file, error).message) };
  }
}
