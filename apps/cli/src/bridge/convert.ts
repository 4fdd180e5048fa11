import { warn } from "../terminal/output.ts";
import { openBoardOutput } from "./board-output.ts";
import type { ConvertFlags } from "./commands.ts";
import { BoardSource } from "./source.ts";

const MOST_LOSSES_NAMED = 20;

export async function convert(file: string, { to, output }: ConvertFlags): Promise<void> {
  const source = new BoardSource(file);
  const destination = await openBoardOutput(source, to, output);
  for await (const records of source.batches()) await destination.write(records);

  const losses = [...destination.losses].slice(0, MOST_LOSSES_NAMED);
  if (losses.length > 0)
    warn(
      `${to === "json" ? "JSON" : "LIN"} has no place for these, which were left out: ${losses.join(", ")}`,
    );
  await destination.finish();
}
