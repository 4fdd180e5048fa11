import { type Call, leftOf, nextToCall, partnerOf, type Seat } from "@parlor/core/bridge";
import { HAND_SIZE, refusalOfCall, SEAT_NAMES } from "@parlor/core/bridge/internal";
import { quote, START } from "../../problem.ts";
import { formatContract } from "../notation/contract.ts";
import { explainRefusal } from "../notation/names.ts";
import { checkPlay, type Report } from "./check-play.ts";
import { type BoardFacts, factsOf, scoreFor, statedScore, wonBy } from "./facts.ts";
import { BEFORE_TAGS, type BoardRecord, type Finding, finding, tagValue } from "./record.ts";
import { contractBid } from "./replay.ts";
import { listedResults } from "./score-table.ts";
import { readSidedNumbers } from "./score-tag.ts";

/** Replays the auction and the play, and lists where the record disagrees with itself or the Laws. */
export function checkRecord(record: BoardRecord): Finding[] {
  const findings: Finding[] = [];
  const report: Report = (where, message) => {
    const place = typeof where === "string" ? record.places.get(where) : where;
    findings.push(
      finding("contradiction", place ?? record.places.get(BEFORE_TAGS) ?? START, message),
    );
  };
  const facts = factsOf(record);
  checkAuction(record, report);
  checkContract(record, report);
  checkLead(record, facts.declarer, report);
  checkPlay(facts.play, record.deal, report);
  checkResult(record, facts, report);
  checkScore(record, facts, report);
  checkScoreTable(record, report);
  return findings;
}

function checkAuction({ auction, dealer }: BoardRecord, report: Report): void {
  if (!auction) return;
  if (dealer && auction.dealer !== dealer && auction.calls.length > 0) {
    report(
      "Auction",
      `${SEAT_NAMES[dealer]} is the dealer, but ${SEAT_NAMES[auction.dealer]} calls first`,
    );
  }
  const calls: Call[] = [];
  const soFar = { dealer: auction.dealer, calls };
  for (const { call, isInsufficient, place } of auction.calls) {
    const refusal = call && refusalOfCall(soFar, call);
    if (refusal && !(isInsufficient && refusal.kind === "insufficient")) {
      const caller = SEAT_NAMES[nextToCall(soFar)];
      report(
        place ?? "Auction",
        `${caller} cannot call ${call === "P" ? "Pass" : call}: ${explainRefusal(refusal)}`,
      );
      // Later calls would only repeat the complaint.
      return;
    }
    calls.push(call ?? "P");
  }
}

function checkContract(record: BoardRecord, report: Report): void {
  const { contract, declarer, play, tricks } = record;
  const bid = contractBid(record);
  if (bid && contract && formatContract(bid) !== formatContract(contract)) {
    report(
      "Contract",
      `Contract is ${formatContract(contract)}, but the auction ends in ${formatContract(bid)}`,
    );
  }
  const rightful = bid && bid !== "Pass" ? bid.declarer : null;
  if (rightful && declarer && declarer !== (record.isSwapped ? partnerOf(rightful) : rightful)) {
    report(
      "Declarer",
      `Declarer is ${SEAT_NAMES[declarer]}, but by the auction ${SEAT_NAMES[rightful]} declares`,
    );
  }
  if ((bid ?? contract) !== "Pass") return;
  if (play?.tricks.length) report("Play", "the board was passed out, but cards are played");
  if (tricks) report("Result", `the board was passed out, but Result is ${tricks}`);
}

function checkLead({ play, deal }: BoardRecord, declarer: Seat | null, report: Report): void {
  const isEnding = Object.values(deal ?? {}).some((hand) => hand && hand.length < HAND_SIZE);
  if (!play?.tricks.length || !declarer || isEnding || play.leader === leftOf(declarer)) return;
  if (play.tricks[0]?.[play.leader]?.isLeadOutOfTurn) return;
  const [leader, rightful] = [SEAT_NAMES[play.leader], SEAT_NAMES[leftOf(declarer)]];
  report(
    "Play",
    `${leader} leads, but with ${SEAT_NAMES[declarer]} as Declarer the lead is ${rightful}'s`,
  );
}

function checkResult(record: BoardRecord, { play, declarer }: BoardFacts, report: Report): void {
  const { tricks } = record;
  if (tricks === null || !declarer || record.isResultAgreed) return;
  const won = wonBy(play, declarer);
  const open = HAND_SIZE - play.filter(({ winner }) => winner).length;
  if (tricks >= won && tricks <= won + open) return;
  const possible = open === 0 ? `${won} tricks` : `from ${won} to ${won + open} tricks`;
  report("Result", `Result is ${tricks}, but by the play declarer takes ${possible}`);
}

function checkScore(record: BoardRecord, facts: BoardFacts, report: Report): void {
  const text = tagValue(record, "Score");
  if (text === null) return;
  // Rubber bridge and Chicago pay their bonuses differently.
  const isDuplicate = !/rubber|chicago/i.test(
    `${tagValue(record, "Scoring")} ${tagValue(record, "Competition")}`,
  );
  const earned = scoreFor(facts, record.vulnerable);
  if (earned === null || !isDuplicate || !readSidedNumbers(text)) return;
  if (statedScore(record, facts.declarer) === earned) return;
  report("Score", `Score is ${quote(text)}, but the result scores NS ${earned}`);
}

function checkScoreTable(record: BoardRecord, report: Report): void {
  for (const [index, { stated, earned, isLegible }] of listedResults(record).entries()) {
    if (stated.artificial) continue;
    const listed = stated.scores?.NS ?? null;
    const row = `row ${index + 1} of ScoreTable`;
    if (!isLegible) report("ScoreTable", `${row} has a contract or result that cannot be read`);
    if (listed !== null && earned !== null && listed !== earned) {
      report("ScoreTable", `${row} gives NS ${listed}, but its result scores NS ${earned}`);
    }
  }
}
