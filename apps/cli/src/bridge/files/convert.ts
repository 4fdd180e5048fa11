import { formatOfName } from "@parlor/games/bridge/frontend";
import { misuse } from "../../failure.ts";
import type { ConvertFlags } from "../flags.ts";
import { openBoardOutput } from "./board-output.ts";
import { BoardSource } from "./board-source.ts";

export async function convert(file: string, flags: ConvertFlags): Promise<void> {
  const format = flags.to ?? formatOfName(flags.output ?? "");
  if (!format) throw misuse("name a format with --to, or give -o a name such as club.pbn");
  const source = new BoardSource(file);
  const destination = await openBoardOutput(source, format, flags);
  for await (const records of source.batches()) await destination.write(records);
  await destination.finish();
}
