import {
  bidOf,
  type Call,
  type Contract,
  contractOf,
  type Hand,
  highCardPoints,
  isAuctionOver,
  type Level,
  nextToCall,
  type Seat,
  type Strain,
  SUITS,
  shapeOf,
  sideOf,
} from "@parlor/core/bridge";
import { LEVELS, outranks } from "@parlor/core/bridge/internal";
import { type Bidding, turnAfter } from "../../robots/meanings.ts";
import { type Candidate, declarerFor, formatCandidate, standingContract } from "./candidates.ts";
import { readQuestion, type TypedQuestion } from "./question.ts";

/** A player's turn in the bidding, with what came of it if that is known. */
interface Decision extends Bidding {
  readonly hand: Hand;
  readonly call: Call | null;
  readonly reached: Candidate | null;
}

const MOST_SUGGESTED = 6;
const GAME_LEVELS = { C: 5, D: 5, H: 4, S: 4, NT: 3 } as const;
const SLAM_LEVEL = 6;
const FIT = 8;
/** The high cards that a side must be known to hold, for each of these to be worth a look. */
const POINTS_FOR = { notrump: 19, game: 19, minorGame: 24, slam: 28 } as const;
/** With fewer, a bid over their game is a sacrifice, and will be doubled. */
const POINTS_TO_MAKE = 22;

export const isGameOrMore = ({ level, strain }: Contract): boolean => level >= GAME_LEVELS[strain];

const ofSide = (seat: Seat, candidate: Candidate | null, isOurs = true): Contract | null =>
  candidate && candidate !== "Pass" && (sideOf(candidate.declarer) === sideOf(seat)) === isOurs
    ? candidate
    : null;

/** Passing, doubling, and the call that was made, wherever they could end the auction. */
function endings(decision: Decision): Candidate[] {
  const { auction, call } = decision;
  const turn = turnAfter(decision);
  const { lastBid, seat } = turn.facts;
  const standing = standingContract(auction);
  const theirs = ofSide(seat, standing, false);
  const mayStand = lastBid
    ? !lastBid.reading.isArtificial && !turn.isForced
    : auction.calls.length === 3;
  const isNatural = call && call !== "P" && call !== "X" && !turn.readingOf(call).isArtificial;
  return [
    ...(mayStand ? [standing] : []),
    ...(isNatural ? [standingContract({ ...auction, calls: [...auction.calls, call] })] : []),
    ...(mayStand && theirs?.doubling === "" ? [{ ...theirs, doubling: "X" } as const] : []),
  ];
}

/** The part-scores, games and slams that the side's known fits and points suggest. */
function ourContracts(decision: Decision): Contract[] {
  const { auction, hand } = decision;
  const { seat, partner, lastBid } = turnAfter(decision).facts;
  const standing = standingContract(auction);
  const [ours, theirs] = [ofSide(seat, standing), ofSide(seat, standing, false)];
  const reached = ofSide(seat, decision.reached);
  const points = highCardPoints(hand) + partner.highCards.min;
  const shape = shapeOf(hand);
  const fits = SUITS.filter((suit) => suit !== theirs?.strain)
    .map((suit) => ({ suit, cards: shape[suit] + partner.lengths[suit].min }))
    .sort((a, b) => b.cards - a.cards)
    .filter(({ suit, cards }, at) => cards >= FIT || (at === 0 && shape[suit] >= 5));
  const strains = new Set<Strain>([
    ...(reached ? [reached.strain] : []),
    ...fits.map(({ suit }) => suit),
    ...(points >= POINTS_FOR.notrump ? (["NT"] as const) : []),
  ]);
  const isNearSlam = points >= POINTS_FOR.slam || (reached?.level ?? 0) >= SLAM_LEVEL;
  const isInGame = ours !== null && isGameOrMore(ours) && !lastBid?.reading.isArtificial;
  const doubling = theirs && isGameOrMore(theirs) && points < POINTS_TO_MAKE ? "X" : "";

  function isWorthTrying(strain: Strain, level: Level, isCheapest: boolean): boolean {
    const game = GAME_LEVELS[strain];
    if (level >= SLAM_LEVEL) return isNearSlam && (level === SLAM_LEVEL || isCheapest);
    if (level === game && points >= (game === 5 ? POINTS_FOR.minorGame : POINTS_FOR.game))
      return true;
    return isCheapest && !isInGame && (strain !== "NT" || reached?.strain === "NT");
  }

  return [...strains].flatMap((strain) =>
    LEVELS.filter((level) => !lastBid || outranks(bidOf(level, strain), lastBid.bid))
      .filter((level, at) => isWorthTrying(strain, level, at === 0))
      .map((level) => ({ level, strain, doubling, declarer: declarerFor(strain, auction, seat) })),
  );
}

/** Something to compare a contract with, when the auction suggests nothing. */
function neighbourOf(candidate: Candidate, seat: Seat): Contract {
  if (candidate === "Pass") return { level: 1, strain: "NT", doubling: "", declarer: seat };
  if (!ofSide(seat, candidate)) return { ...candidate, doubling: candidate.doubling ? "" : "X" };
  const lower = LEVELS[candidate.level - 2] ?? 1;
  const level = isGameOrMore(candidate) ? lower : GAME_LEVELS[candidate.strain];
  return { ...candidate, level, doubling: "" };
}

/** Two or more contracts that the player might weigh, with any that was reached first. */
export function suggestContracts(decision: Decision): string {
  const { reached, auction } = decision;
  const all = [...(reached ? [reached] : []), ...endings(decision), ...ourContracts(decision)];
  const names = new Set(all.map(formatCandidate));
  const [first = "Pass"] = all;
  if (names.size < 2)
    for (const one of [first, neighbourOf(first, nextToCall(auction))])
      names.add(formatCandidate(one));
  return [...names].slice(0, MOST_SUGGESTED).join(", ");
}

/** Fills in the contracts to try where none is named, as they stood at the player's last turn. */
export function withSuggestions(typed: TypedQuestion): TypedQuestion {
  if (typed.kind !== "contracts" || typed.try.trim() !== "") return typed;
  const question = readQuestion({ ...typed, try: "pass" });
  if (!question.ok) return { ...typed, try: "pass" };
  const { auction: whole, seat } = question.value;
  let auction = whole;
  while (auction.calls.length > 0 && (nextToCall(auction) !== seat || isAuctionOver(auction)))
    auction = { ...auction, calls: auction.calls.slice(0, -1) };
  const call = whole.calls[auction.calls.length] ?? null;
  return {
    ...typed,
    try: suggestContracts({ ...question.value, auction, call, reached: contractOf(whole) }),
  };
}
