import { err, ok } from "@parlor/core";
import {
  type Doubling,
  type FinalBid,
  isBid,
  levelOf,
  type Seat,
  strainOf,
  tricksNeeded,
} from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { faultIn, type Parsed, unexpected } from "../../problem.ts";
import { parseCall, parseSeat, plainly } from "./spelling.ts";

/** A contract as people write it, who may or may not add the declarer and the result. */
export interface WrittenContract {
  readonly contract: FinalBid | "Pass";
  readonly declarer: Seat | null;
  /** Declarer's total. */
  readonly tricks: number | null;
}

const PASSED_OUT = /^(P|PASS|PASSED|PASSEDOUT|PASSOUT|ALLPASS|AP)$/;
const BID = /^[1-7](NOTRUMPS?|NT|N|SPADES?|HEARTS?|DIAMONDS?|CLUBS?|[SHDC])/;
const REDOUBLED = /XX|\*\*|REDOUBLED|RE?DBL|R$/;
const DOUBLED = /X|\*|DOUBLED|DBL/;
const DECLARER = /^(?:BY|\/|-(?=[NESW]))?(NORTH|EAST|SOUTH|WEST|[NESW])/;
const EXPECTED = "a contract, such as 3NT, 4Sx+1 or 6HW-2";

/** `4S`, `3n=`, `4Sx+1`, `4SWx-4`, `4♥ by South, down 2`, `3NT 10`, `pass`. */
export function parseContract(text: string): Parsed<WrittenContract> {
  const plain = plainly(text).replace(/[\s,]+/g, "");
  if (PASSED_OUT.test(plain)) return ok({ contract: "Pass", declarer: null, tricks: null });
  const [bidText = ""] = BID.exec(plain) ?? [];
  const bid = parseCall(bidText);
  if (!bid.ok || !isBid(bid.value)) return err(unexpected(text.trim(), EXPECTED));

  const [doubling, undoubled] = takeDoubling(plain.slice(bidText.length));
  const contract = { level: levelOf(bid.value), strain: strainOf(bid.value), doubling };
  const [declarerText = "", seatText = ""] = DECLARER.exec(undoubled) ?? [];
  const seat = parseSeat(seatText);
  const resultText = undoubled.slice(declarerText.length);
  const tricks = resultText === "" ? null : readTricks(resultText, tricksNeeded(contract));
  if (Number.isNaN(tricks)) return err(unexpected(text.trim(), EXPECTED));
  if (tricks !== null && (tricks < 0 || tricks > HAND_SIZE)) {
    const message = `${text.trim()} would be ${tricks} tricks, and there are only 13`;
    return err(faultIn(text, "0 to 13 tricks", message));
  }
  return ok({ contract, declarer: seat.ok ? seat.value : null, tricks });
}

/** Some write it before the declarer, and some after. */
function takeDoubling(text: string): [Doubling, string] {
  if (REDOUBLED.test(text)) return ["XX", text.replace(REDOUBLED, "")];
  return DOUBLED.test(text) ? ["X", text.replace(DOUBLED, "")] : ["", text];
}

/** A bare number is declarer's total. NaN if the text is no result. */
function readTricks(text: string, needed: number): number {
  if (text === "=" || text === "MADE") return needed;
  const [, sign, digits] = /^(\+|-|DOWN|=?)(\d{1,2})(?:TRICKS?)?$/.exec(text) ?? [];
  const count = Number(digits);
  if (sign === "+") return needed + count;
  return sign === "-" || sign === "DOWN" ? needed - count : count;
}

/** `4SX`, `3NT` or `Pass`. */
export const formatContract = (contract: FinalBid | "Pass"): string =>
  contract === "Pass" ? contract : `${contract.level}${contract.strain}${contract.doubling}`;

/** `=`, `+1` or `-2`. */
export function formatOvertricks(contract: FinalBid, tricks: number): string {
  const extra = tricks - tricksNeeded(contract);
  if (extra === 0) return "=";
  return extra > 0 ? `+${extra}` : String(extra);
}
