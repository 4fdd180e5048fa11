import { type Hint, SEAT_NAMES, showCall, showCard } from "@parlor/games/bridge/frontend";
import { toBoardJson } from "@parlor/parsers/bridge";
import { EXIT } from "../../failure.ts";
import { asLines, write } from "../../terminal/output.ts";
import { currentPage } from "../../terminal/page.ts";
import { jsonLine } from "../../terminal/printable.ts";
import { BoardSource } from "../files/board-source.ts";
import type { RecordFlags } from "../flags.ts";
import { prose, titleLines } from "../text/heading.ts";
import { colourSuits } from "../text/suits.ts";
import { ordersOf, withRobots } from "./robot-pool.ts";

const NO_HINT = { player: null, seat: null, why: null };

function describeMove(hint: Hint): string {
  const name = SEAT_NAMES[hint.player];
  if ("call" in hint) return `${name}: ${showCall(hint.call)}`;
  return `${name}: ${showCard(hint.card)}${hint.seat === hint.player ? "" : ", from dummy"}`;
}

export async function hint(file: string, flags: RecordFlags): Promise<void> {
  const source = new BoardSource(file);
  const orders = await ordersOf(flags, flags.seed);
  const page = currentPage();
  let hints = 0;
  const answers = withRobots(source, flags, (run, record) => run("hint", { record, orders }));
  for await (const [record, answer] of answers) {
    if (flags.json)
      await write(jsonLine({ ...toBoardJson(record), ...(answer.ok ? answer.value : NO_HINT) }));
    if (!answer.ok) {
      const message = `no hint, since ${answer.error.reason}`;
      if (answer.error.kind === "finished") source.warn(record, message);
      else source.fail(record, message);
      continue;
    }
    hints += 1;
    if (flags.json) continue;
    const lines = [
      ...(hints > 1 ? [""] : []),
      ...titleLines(record, page),
      describeMove(answer.value),
      ...prose(answer.value.why, page),
    ];
    await write(asLines(lines.map((line) => colourSuits(line, page.colours))));
  }
  if (hints === 0) process.exitCode = EXIT.failed;
}
