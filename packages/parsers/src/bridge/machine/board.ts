import { dealerOf, type PartialDeal, vulnerabilityOf } from "@parlor/core/bridge";
import type { Parsed, Place } from "../../problem.ts";
import { BEFORE_TAGS, EMPTY_RECORD, noBoard, type Reading, type Tag } from "../record/record.ts";

/** A machine's file has only cards. The dealer and vulnerability are printed on the board: Law 2. */
export function readingOf(
  number: number,
  deal: Parsed<PartialDeal>,
  place: Place,
  tags: readonly Tag[] = [],
): Reading {
  if (!deal.ok) return lostBoard(number, place, deal.error.message);
  const record = {
    ...EMPTY_RECORD,
    board: String(number),
    dealer: dealerOf(number),
    vulnerable: vulnerabilityOf(number),
    deal: deal.value,
    tags,
    places: new Map([[BEFORE_TAGS, place]]),
  };
  return { record, findings: [] };
}

export const lostBoard = (number: number, place: Place, cause: string): Reading =>
  noBoard("error", place, `in board ${number}, ${cause}`);
