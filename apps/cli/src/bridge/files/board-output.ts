import { stat } from "node:fs/promises";
import { type BoardFormat, type BoardRecord, createBoardWriter } from "@parlor/parsers/bridge";
import type { OutputFlags } from "../../commands/flags.ts";
import { misuse } from "../../failure.ts";
import { openDestination } from "../../files/destination.ts";
import { ensureVacant } from "../../files/write.ts";
import type { BoardSource } from "./board-source.ts";
import { refuseOmissions, warnOfLosses } from "./losses.ts";

const NOT_PBN = "only PBN can be updated in place, and only as PBN";

export interface BoardOutput {
  write(records: readonly BoardRecord[]): Promise<void>;
  /** Tells of something in the source that the command leaves out, as a clause. */
  lose(reason: string): void;
  finish(): Promise<void>;
}

/** Why the boards that were read are less than the file, if they are. */
function lossInReading({ isPbn, counts, firstLoss }: BoardSource): string | null {
  if (counts.boards > 0 && !isPbn) return NOT_PBN;
  if (counts.error > 0) return "its bad boards would be lost";
  return (
    firstLoss &&
    `writing it again would lose or change something (line ${firstLoss.line}: ${firstLoss.message})`
  );
}

/** Writes the boards of a source again. That may be to the source itself, while nothing is lost. */
export async function openBoardOutput(
  source: BoardSource,
  format: BoardFormat,
  { output, force }: OutputFlags,
): Promise<BoardOutput> {
  const isInPlace = output !== undefined && (await source.isFile(output));
  const versionOf = async (): Promise<string | null> => {
    const stats = isInPlace ? await stat(output).catch(() => null) : null;
    return stats && `${stats.size} ${stats.mtimeMs}`;
  };
  const version = await versionOf();
  let loss = format === "pbn" ? null : NOT_PBN;
  async function ensureNothingLost(): Promise<void> {
    const reason = loss ?? lossInReading(source);
    if (isInPlace && reason !== null) await ensureVacant(output, force, reason);
  }

  await ensureNothingLost();
  const destination = await openDestination({ output, force: force || isInPlace });
  const writer = createBoardWriter(format);
  return {
    async write(records) {
      await ensureNothingLost();
      await destination.write(records.map((record) => writer.push(record)).join(""));
    },
    lose(reason) {
      loss ??= reason;
    },
    async finish() {
      if (source.counts.boards === 0) return;
      const last = writer.end();
      refuseOmissions(format, writer);
      await destination.write(last);
      warnOfLosses(format, writer.losses);
      if ((await versionOf()) !== version) loss ??= "another program changed it meanwhile";
      await ensureNothingLost();
      await destination.finish();
    },
  };
}

export function refuseSharedOutput(json: boolean | undefined, output: string | undefined): void {
  if (json && output === "-")
    throw misuse("--json and -o - would share standard output; choose one");
}
