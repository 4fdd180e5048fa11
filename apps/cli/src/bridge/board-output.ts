import { type BoardFormat, type BoardRecord, createBoardWriter } from "@parlor/parsers/bridge";
import { openDestination } from "../destination.ts";
import { EXIT, Failure } from "../failure.ts";
import type { BoardSource } from "./source.ts";

export interface BoardOutput {
  /** What the format had no place for. */
  readonly losses: Iterable<string>;
  write(records: readonly BoardRecord[]): Promise<void>;
  finish(): Promise<void>;
}

/** Writes the boards of a source again. A file is left alone if finishing it would lose any. */
export async function openBoardOutput(
  source: BoardSource,
  format: BoardFormat,
  path: string | undefined,
): Promise<BoardOutput> {
  const destination = await openDestination(path);
  const writer = createBoardWriter(format);
  return {
    losses: writer.losses,
    write: (records) => destination.write(records.map((record) => writer.push(record)).join("")),
    async finish() {
      if (source.counts.boards === 0) return;
      await destination.write(writer.end());
      await source.checkReplaceable(path);
      await destination.finish();
    },
  };
}

export function refuseSharedOutput(json: boolean | undefined, output: string | undefined): void {
  if (json && output === "-")
    throw new Failure("--json and -o - would share standard output; choose one", EXIT.usage);
}
