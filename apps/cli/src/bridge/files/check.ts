import { counted } from "@parlor/games/frontend";
import { EXIT } from "../../failure.ts";
import { write } from "../../terminal/output.ts";
import { printable } from "../../terminal/printable.ts";
import { BoardSource } from "./board-source.ts";

export async function check(file: string): Promise<void> {
  const source = new BoardSource(file);
  const found: string[] = [];
  for await (const _records of source.batches((message) => found.push(message))) {
    if (found.length > 0) process.exitCode = EXIT.failed;
    await write(found.splice(0).join(""));
  }
  const { boards, error, contradiction } = source.counts;
  const faults = error + contradiction;
  const verdict = faults === 0 ? "no faults" : counted(faults, "fault");
  await write(`${printable(source.name)}: ${counted(boards, "board")} read, ${verdict}\n`);
}
