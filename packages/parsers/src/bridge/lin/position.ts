import { type FinalBid, leftOf, type Seat, type Strain } from "@parlor/core/bridge";
import { parseContract } from "../notation/contract.ts";
import { parseSeat, parseStrain } from "../notation/spelling.ts";

/** Where play starts when there is no auction. An ending may have trumps but no contract. */
export interface Position {
  readonly leader: Seat;
  readonly strain: Strain;
  readonly contract: FinalBid | null;
}

/** `dt`: `P4SN` is four spades by North, and `PSH` is South to lead with hearts as trumps. */
export function readPosition(text: string): Position | null {
  const [, rest] = /^P(.*)$/is.exec(text.trim()) ?? [];
  if (rest === undefined) return null;
  const written = parseContract(rest);
  if (written.ok && written.value.contract !== "Pass" && written.value.declarer) {
    const { contract, declarer } = written.value;
    return { leader: leftOf(declarer), strain: contract.strain, contract };
  }
  const [leader, strain] = [parseSeat(rest.charAt(0) || "S"), parseStrain(rest.slice(1) || "N")];
  if (!leader.ok || !strain.ok) return null;
  return { leader: leader.value, strain: strain.value, contract: null };
}
