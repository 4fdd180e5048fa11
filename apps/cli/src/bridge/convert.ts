import { createBoardWriter } from "@parlor/parsers/bridge";
import { openDestination } from "../destination.ts";
import { warn } from "../terminal/output.ts";
import type { ConvertFlags } from "./commands.ts";
import { BoardSource } from "./source.ts";

const MOST_LOSSES_NAMED = 20;

export async function convert(file: string, { to, output }: ConvertFlags): Promise<void> {
  const source = new BoardSource(file);
  const writer = createBoardWriter(to);
  const destination = await openDestination(output);
  for await (const records of source.batches()) {
    await destination.write(records.map((record) => writer.push(record)).join(""));
  }
  await destination.write(writer.end());

  const losses = [...writer.losses].slice(0, MOST_LOSSES_NAMED);
  if (losses.length > 0)
    warn(
      `${to === "json" ? "JSON" : "LIN"} has no place for these, which were left out: ${losses.join(", ")}`,
    );
  if (source.counts.boards === 0) return;
  await source.checkReplaceable(output);
  await destination.finish();
}
