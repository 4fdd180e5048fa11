import { err, ok, type Result } from "@parlor/core";
import {
  type Auction,
  type Contract,
  contractOf,
  type FinalBid,
  isBid,
  type Seat,
  type Strain,
  seatAfter,
  sideOf,
  strainOf,
} from "@parlor/core/bridge";
import { formatContract, parseContract } from "@parlor/parsers/bridge";
import { passedOut, SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { showContract } from "../../text/notation.ts";

/** A contract to try, or a board that is passed out. */
export type Candidate = Contract | "Pass";

const MOST_CANDIDATES = 20;

/** `4SX by N`, as it is typed. */
export const formatCandidate = (candidate: Candidate): string =>
  candidate === "Pass" ? "pass" : `${formatContract(candidate)} by ${candidate.declarer}`;

/** `4♠X by North`. */
export const showCandidate = (candidate: Candidate): string =>
  candidate === "Pass"
    ? "Passed out"
    : `${showContract(candidate)} by ${SEAT_NAMES[candidate.declarer]}`;

/** Where the bidding would end if everyone passed from now on. */
export const standingContract = (auction: Auction): Candidate =>
  contractOf(passedOut(auction)) ?? "Pass";

/** Who would declare if this seat bid the strain now. */
export function declarerFor(strain: Strain, { dealer, calls }: Auction, seat: Seat): Seat {
  const first = calls.findIndex(
    (call, at) =>
      isBid(call) && strainOf(call) === strain && sideOf(seatAfter(dealer, at)) === sideOf(seat),
  );
  return first < 0 ? seat : seatAfter(dealer, first);
}

/** The strain of the last bid is its side's, and any other is ours. */
function likelyDeclarer({ strain }: FinalBid, auction: Auction, seat: Seat): Seat {
  const standing = standingContract(auction);
  const isStanding = standing !== "Pass" && standing.strain === strain;
  return isStanding ? standing.declarer : declarerFor(strain, auction, seat);
}

/** Reads `2NT by N, 4SX by E, pass`. The failure is a clause. */
export function readCandidates(
  text: string,
  auction: Auction,
  seat: Seat,
): Result<Candidate[], string> {
  const texts = text.split(/[,;\n]/).filter((one) => one.trim() !== "");
  if (texts.length === 0) return err('name the contracts to try, such as "2NT by N, 3NT by N"');
  if (texts.length > MOST_CANDIDATES)
    return err(`at most ${MOST_CANDIDATES} contracts can be tried, not ${texts.length}`);
  const candidates: Candidate[] = [];
  for (const one of texts) {
    const written = parseContract(one);
    if (!written.ok || written.value.tricks !== null) {
      const found = JSON.stringify(one.trim().slice(0, 40));
      return err(
        `expected contracts with commas between, such as "3NT by N, 4SX by E, pass", but found ${found}`,
      );
    }
    const { contract, declarer } = written.value;
    candidates.push(
      contract === "Pass"
        ? contract
        : { ...contract, declarer: declarer ?? likelyDeclarer(contract, auction, seat) },
    );
  }
  return ok(candidates);
}
