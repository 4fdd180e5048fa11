import { err, ok } from "@parlor/core";
import { type PartialDeal, type Seat, sideOf } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { faultIn, type Parsed, unexpected } from "../../problem.ts";
import { parseContract, type WrittenContract } from "../notation/contract.ts";
import { parsePartialDeal } from "../notation/deal.ts";
import { parseSeat, parseStrain } from "../notation/spelling.ts";
import { readSidedNumbers } from "../record/score-tag.ts";

// Readers of single tag values. Each gives `null` for a value that holds nothing for its field.

export const isUnknown = (text: string): boolean => text.trim() === "" || text.trim() === "?";

/** A board's tables mostly follow each other, so the latest deal is not read again. */
export function createDealReader(): (text: string) => Parsed<PartialDeal | null> {
  let latest = { text: "", deal: readDeal("") };
  return (text) => {
    if (text !== latest.text) latest = { text, deal: readDeal(text) };
    return latest.deal;
  };
}

function readDeal(text: string): Parsed<PartialDeal | null> {
  if (/^\s*([NESW]\s*:)?[\s-]*$/i.test(text)) return ok(null);
  return parsePartialDeal(text);
}

/** An ending's Contract is only a strain, and stays among the other tags. */
export function readContract(text: string): Parsed<WrittenContract | null> {
  return text.trim() === "-" || parseStrain(text).ok ? ok(null) : parseContract(text);
}

export function readSeat(text: string): Parsed<Seat | null> {
  return text.trim() === "-" ? ok(null) : parseSeat(text.trim().replace(/^\^/, ""));
}

/** Declarer's tricks. A side's tricks say nothing until the declarer is known. */
export function readResult(
  text: string,
  declarer: Seat | null,
  needed: number | null,
): Parsed<number | null> {
  const plain = text.trim().replace(/^\^/, "");
  if (plain === "-" || /^pass$/i.test(plain)) return ok(null);
  const isRelative = needed !== null && /^(=|[+-]\d+)$/.test(plain);
  const numbers = isRelative
    ? [{ side: null, value: needed + (Number(plain) || 0) }]
    : readSidedNumbers(plain);
  const isTrickCount = ({ value }: { value: number }): boolean =>
    Number.isInteger(value) && value >= 0 && value <= HAND_SIZE;
  if (!numbers?.every(isTrickCount))
    return err(unexpected(text, "declarer's tricks, from 0 to 13"));

  const total = numbers.reduce((sum, { value }) => sum + value, 0);
  if (total > HAND_SIZE)
    return err(
      faultIn(text, "13 tricks in all", `the two sides have ${total} tricks between them`),
    );

  const own = numbers.find(({ side }) => side === null || (declarer && side === sideOf(declarer)));
  if (own) return ok(own.value);
  return ok(declarer && numbers[0] ? HAND_SIZE - numbers[0].value : null);
}

/**
 * PBN 2.1, 3.4.15: until the play ends, Result counts the tricks so far. Files leave out the `*`
 * after a claim, so only two sides' tricks that fall short of 13 make that certain.
 */
export function isPartialResult(text: string): boolean {
  const [one, other] = (text.length > 2 && readSidedNumbers(text)) || [];
  return one !== undefined && other !== undefined && one.value + other.value < HAND_SIZE;
}
