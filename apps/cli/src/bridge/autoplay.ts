import { toBoardJson } from "@parlor/parsers/bridge";
import { jsonLine } from "../terminal/harmless.ts";
import { write } from "../terminal/output.ts";
import { openBoardOutput, refuseSharedOutput } from "./board-output.ts";
import type { AutoplayFlags } from "./robot-commands.ts";
import { ordersOf, withRobots } from "./robot-crew.ts";
import { BoardSource } from "./source.ts";

export async function autoplay(file: string, flags: AutoplayFlags): Promise<void> {
  const { json, output } = flags;
  refuseSharedOutput(json, output);
  const source = new BoardSource(file);
  const orders = ordersOf(flags, flags.seed);
  const destination =
    json && output === undefined ? null : await openBoardOutput(source, "pbn", output);
  const answers = withRobots(source, flags, async (robots, record) =>
    robots.autoplay(record, orders),
  );
  for await (const [record, answer] of answers) {
    if (!answer.ok) {
      const message = `left as it was, since ${answer.error.reason}`;
      if (answer.error.kind === "finished") source.warn(record, message);
      else source.fail(record, message);
    }
    const finished = answer.ok ? answer.value : record;
    await destination?.write([finished]);
    if (json) await write(jsonLine(toBoardJson(finished)));
  }
  await destination?.finish();
}
