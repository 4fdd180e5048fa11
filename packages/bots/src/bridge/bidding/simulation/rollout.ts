import { type Call, type Contract, contractOf } from "@parlor/core/bridge";
import type { Layout } from "../../layouts/layouts.ts";
import { isLastToCall } from "../auction/obligations.ts";
import type { Facts } from "../auction/types.ts";
import { weakMemo } from "../memo.ts";
import type { RuleTurn } from "../turn.ts";

/** How an imagined auction ends. */
export interface Ending {
  /** As they stand before the last pass. */
  readonly facts: Facts;
  readonly contract: Contract | null;
}

const endingAt = weakMemo(({ facts }: RuleTurn): Ending => {
  const { dealer, calls } = facts.auction;
  const contract = contractOf({ dealer, calls: [...calls, "P"] });
  return { facts, contract: contract === "Pass" ? null : contract };
});

/** Makes a call, and has all four hands bid on by their rules. */
export function rollOut(turn: RuleTurn, call: Call, layout: Layout): Ending {
  if (call === "P" && isLastToCall(turn.facts)) return endingAt(turn);
  const next = turn.after(call);
  return rollOut(next, next.callFor(layout[next.facts.seat]), layout);
}
