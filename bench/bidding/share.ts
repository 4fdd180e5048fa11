// One process's share of a match: OPPONENT CARD BOARDS SHARE SHARES. It prints a `Share` as JSON.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Bidder, type System, systemOf } from "parlor/bots/bridge";
import { pickUp, seeded, unwrap } from "parlor/core";
import { BASE_SYSTEMS, boardOf, STANDARD_CARDS, shuffleDeal } from "parlor/core/bridge";
import { createSolver } from "parlor/solver";
import { cpuSeconds } from "../measure.ts";
import { type EpbotTeam, startEpbot } from "./epbot.ts";
import { type Pair, type Swing, swingOn, type Team } from "./match.ts";

export interface Share {
  readonly swings: readonly Swing[];
  /** Of CPU, for each of our calls. */
  readonly seconds: readonly number[];
}

const [opponent, base, ...numbers] = process.argv.slice(2);
const [boards = 0, share = 0, shares = 1] = numbers.map(Number);
const { PARLOR_EPBOT = "", PARLOR_EPBOT_CARD = "", PARLOR_RELEASE = "" } = process.env;
const card = STANDARD_CARDS[BASE_SYSTEMS.find((name) => name === base) ?? "sayc"];
const seconds: number[] = [];

function timed(bidder: Bidder): Pair {
  return (hand, auction, vulnerable) => {
    const start = cpuSeconds();
    const { call } = bidder.choose(hand, auction, vulnerable);
    seconds.push(cpuSeconds() - start);
    return call;
  };
}

async function release(): Promise<EpbotTeam> {
  const file = pathToFileURL(join(PARLOR_RELEASE, "dist/lib/bots/bridge.js"));
  const old: { Bidder: typeof Bidder; SAYC: System } = await import(file.href);
  const bidder = new old.Bidder(old.SAYC);
  const pair: Pair = (...question) => bidder.choose(...question).call;
  return { NS: pair, EW: pair, close() {} };
}

const isEpbot = opponent === "epbot";
const them = isEpbot ? startEpbot(PARLOR_EPBOT, PARLOR_EPBOT_CARD, card) : await release();
// We read their calls by the nearest of our standard cards.
const [ours, theirs] = [systemOf(card), systemOf(STANDARD_CARDS[isEpbot ? "2/1" : "sayc"])];
const us: Team = {
  NS: timed(new Bidder({ NS: ours, EW: theirs })),
  EW: timed(new Bidder({ NS: theirs, EW: ours })),
};

const [solver, dice] = [createSolver(), pickUp(seeded(process.env.PARLOR_SEED ?? "bidding"))];
const swings: Swing[] = [];
for (let number = 1; number <= boards; number++) {
  const board = boardOf(number, shuffleDeal(dice));
  // In runs of sixteen, so that each share has every dealer and vulnerability.
  if (Math.floor(number / 16) % shares !== share) continue;
  swings.push(
    await swingOn(board, [us, them], (contract) => unwrap(solver.tricks(board.deal, contract))),
  );
}
them.close();
console.log(JSON.stringify({ swings, seconds } satisfies Share));
