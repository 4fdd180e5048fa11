import { meansOf, type PlayFigures } from "@parlor/games/bridge/frontend";
import { counted } from "@parlor/games/frontend";
import { freshSeed } from "../../session/seed.ts";
import { asLines, write } from "../../terminal/output.ts";
import { jsonLine, printable } from "../../terminal/printable.ts";
import type { BridgeSimulateFlags } from "../flags.ts";
import { type Boards, ordersOf, withRobots } from "./robot-pool.ts";

const numbersTo = (last: number): Boards<number> => ({
  *records() {
    for (let number = 1; number <= last; number++) yield number;
  },
  count: async () => last,
});

const row = (label: string, figure: string | undefined): string[] =>
  figure === undefined ? [] : [`  ${label.padEnd(46)}${figure.padStart(6)}`];

export async function simulateBridge(flags: BridgeSimulateFlags): Promise<void> {
  const { games, seed = freshSeed(), json } = flags;
  const orders = await ordersOf(flags, seed);
  const plays: PlayFigures[] = [];
  let imps = 0;
  const boards = withRobots(numbersTo(games), flags, (run, number) =>
    run("measure", { number, orders }),
  );
  for await (const [, { impsFromPar, play }] of boards) {
    imps += impsFromPar;
    if (play) plays.push(play);
  }

  const means = meansOf(plays);
  if (json)
    return write(
      jsonLine({ games, impsFromPar: imps / games, ...means, played: plays.length, seed }),
    );
  const { safeLeads, declarerMistakes, defenceMistakes } = means;
  const share = safeLeads === null ? undefined : `${(100 * safeLeads).toFixed(1)}%`;
  return write(
    asLines([
      printable(`${counted(games, "board")} from seed ${seed}`),
      ...row("IMPs from par, a board", (imps / games).toFixed(2)),
      ...row("Opening leads that cost nothing", share),
      ...row("Declarer's mistakes a board", declarerMistakes?.toFixed(2)),
      ...row("Defenders' mistakes a board, after the lead", defenceMistakes?.toFixed(2)),
    ]),
  );
}
