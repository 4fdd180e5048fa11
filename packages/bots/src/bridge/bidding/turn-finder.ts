import type { Auction, BySide, Vulnerability } from "@parlor/core/bridge";
import { factsAtStart } from "./auction/facts.ts";
import type { System } from "./system.ts";
import { RuleTurn } from "./turn.ts";

export type TurnFinder = (auction: Auction, vulnerable: Vulnerability) => RuleTurn;

/** Auctions share their beginnings, so turns are kept until this many have been asked for. */
const MOST_ASKED = 500;

/** Gives the turn that comes after an auction's calls, each of them read by its caller's system. */
export function turnFinder(system: System | BySide<System>): TurnFinder {
  const systems = "chapters" in system ? { NS: system, EW: system } : system;
  const starts = new Map<string, RuleTurn>();
  let asked = 0;
  return ({ dealer, calls }, vulnerable) => {
    if (++asked % MOST_ASKED === 0) starts.clear();
    const key = `${dealer} ${vulnerable}`;
    const start = starts.get(key) ?? new RuleTurn(systems, factsAtStart(dealer, vulnerable));
    starts.set(key, start);
    return calls.reduce((turn, call) => turn.after(call), start);
  };
}
