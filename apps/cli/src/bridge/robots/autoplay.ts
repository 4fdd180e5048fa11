import { err, type Result } from "@parlor/core";
import { formatOfName, hasResult, type Obstacle } from "@parlor/games/bridge/frontend";
import { type BoardRecord, formatContract, toBoardJson } from "@parlor/parsers/bridge";
import { write } from "../../terminal/output.ts";
import { jsonLine } from "../../terminal/printable.ts";
import { openBoardOutput, refuseSharedOutput } from "../files/board-output.ts";
import { BoardSource } from "../files/board-source.ts";
import type { AutoplayFlags } from "../flags.ts";
import { ordersOf, withRobots } from "./robot-pool.ts";

const HAS_RESULT: Result<never, Obstacle> = err({
  kind: "finished",
  reason: "it has a result already; --replace-results would have the robots play on",
});

function isContractReplaced({ contract, declarer }: BoardRecord, after: BoardRecord): boolean {
  if (declarer !== null && declarer !== after.declarer) return true;
  return contract !== null && formatContract(contract) !== formatContract(after.contract ?? "Pass");
}

export async function autoplay(file: string, flags: AutoplayFlags): Promise<void> {
  const { json, output } = flags;
  refuseSharedOutput(json, output);
  const source = new BoardSource(file);
  const orders = await ordersOf(flags, flags.seed);
  const format = formatOfName(output ?? "") ?? "pbn";
  const destination =
    json && output === undefined ? null : await openBoardOutput(source, format, flags);
  const answers = withRobots(source, flags, async (run, record) =>
    hasResult(record) && !flags.replaceResults ? HAS_RESULT : run("play", { record, orders }),
  );
  for await (const [record, answer] of answers) {
    if (!answer.ok) {
      const message = `left as it was, since ${answer.error.reason}`;
      if (answer.error.kind === "finished") source.warn(record, message);
      else source.fail(record, message);
    }
    if (answer.ok && hasResult(record)) destination?.lose("its results would be replaced");
    const finished = answer.ok ? answer.value : record;
    if (isContractReplaced(record, finished)) destination?.lose("its contracts would be replaced");
    await destination?.write([finished]);
    if (json) await write(jsonLine(toBoardJson(finished)));
  }
  await destination?.finish();
}
