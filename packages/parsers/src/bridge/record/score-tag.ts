import { type Seat, type Side, sideOf } from "@parlor/core/bridge";
import { forNorthSouth } from "@parlor/core/bridge/internal";

interface SidedNumber {
  /** `null` for declarer's side. */
  readonly side: Side | null;
  readonly value: number;
}

const SIDED_NUMBER = /^(?:(N[-/]?S|E[-/]?W|[NESW])\s*:?\s*)?([+-]?\d+(?:\.\d*)?)(?:\s+|$)/;

/** The form of Result and Score: `620`, `NS 620`, or `NS 9 EW 4`. `null` for anything else. */
export function readSidedNumbers(text: string): SidedNumber[] | null {
  const numbers: SidedNumber[] = [];
  let rest = text.trim().toUpperCase();
  while (rest !== "" && numbers.length < 2) {
    const [whole, side, value] = SIDED_NUMBER.exec(rest) ?? [];
    if (whole === undefined) return null;
    numbers.push({ side: side === undefined ? null : sideNamed(side), value: Number(value) });
    rest = rest.slice(whole.length);
  }
  return rest === "" && numbers.length > 0 ? numbers : null;
}

const sideNamed = (text: string): Side => (/^[NS]/.test(text) ? "NS" : "EW");

/** A Score tag as North-South's score. Where both sides are given, a 0 stands for "see the other". */
export function readScoreTag(text: string, declarer: Seat | null): number | null {
  const numbers = readSidedNumbers(text) ?? [];
  const stated = numbers.find(({ value }) => value !== 0);
  if (!stated) return numbers.length > 0 ? 0 : null;
  const side = stated.side ?? (declarer && sideOf(declarer));
  return side && forNorthSouth(stated.value, side);
}
