import {
  type Bid,
  type BySeat,
  bySeat,
  isBid,
  leftOf,
  levelOf,
  openAuction,
  partnerOf,
  type Seat,
  SUITS,
  strainOf,
  type Vulnerability,
} from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import { ANYTHING, BLANK, bothOf, highCardsIn, lengthIn, strengthIn } from "../hand/picture.ts";
import { ALL_SUITS, isIn, setOf, suitsWhere } from "../hand/suit-set.ts";
import type { Caller, Facts, LastBid, Reading } from "./types.ts";

const GAME_LEVELS = { C: 5, D: 5, H: 4, S: 4, NT: 3 } as const;
const FIT = 8;

export const isGame = (bid: Bid): boolean => levelOf(bid) >= GAME_LEVELS[strainOf(bid)];

const SILENT: Caller = {
  last: null,
  actions: [],
  picture: BLANK,
  lengths: bySuit(() => ANYTHING),
  strength: ANYTHING,
  highCards: ANYTHING,
  shown: 0,
  long: 0,
  hasBidGame: false,
  hasForcedGame: false,
};

export const factsAtStart = (dealer: Seat, vulnerable: Vulnerability): Facts => ({
  auction: openAuction(dealer),
  vulnerable,
  seat: dealer,
  readings: [],
  opening: 0,
  me: SILENT,
  left: SILENT,
  partner: SILENT,
  right: SILENT,
  lastBid: null,
  isOurContract: false,
  theirSuits: 0,
  unbidSuits: ALL_SUITS,
  trumps: null,
  theirTrumps: null,
  agreed: null,
});

function callerAfter(caller: Caller, reading: Reading): Caller {
  const { call, isArtificial, force } = reading;
  const natural = isBid(call) && !isArtificial ? call : null;
  const strain = natural && strainOf(natural);
  const named = strain && strain !== "NT" ? setOf(strain) : 0;
  const picture = bothOf(caller.picture, reading.picture);
  const lengths =
    picture === caller.picture ? caller.lengths : bySuit((suit) => lengthIn(picture, suit));
  return {
    last: reading,
    actions: call === "P" ? caller.actions : [...caller.actions, reading],
    picture,
    lengths,
    strength: strengthIn(picture),
    highCards: highCardsIn(picture),
    shown: caller.shown | named | suitsWhere((suit) => lengths[suit].min >= 4),
    long: caller.long | named | suitsWhere((suit) => lengths[suit].min >= 5),
    hasBidGame: caller.hasBidGame || (natural !== null && isGame(natural)),
    hasForcedGame: caller.hasForcedGame || force === "game",
  };
}

function lastBidAfter({ lastBid, readings, me, partner }: Facts, reading: Reading): LastBid | null {
  const { call } = reading;
  if (!isBid(call)) return lastBid && call !== "P" ? { ...lastBid, doubling: call } : lastBid;
  const strain = strainOf(call);
  return {
    bid: call,
    level: levelOf(call),
    strain,
    doubling: "",
    reading,
    at: readings.length,
    isNewSuit: strain !== "NT" && !isIn(me.shown | partner.shown, strain),
  };
}

/** The facts for the next player. */
export function factsAfter(facts: Facts, reading: Reading): Facts {
  const { auction, readings, opening, left: me, partner: left, right: partner } = facts;
  const right = callerAfter(facts.me, reading);
  const lastBid = lastBidAfter(facts, reading);
  const theirSuits = left.long | right.long;
  const fit = SUITS.find((suit) => me.lengths[suit].min + partner.lengths[suit].min >= FIT);
  return {
    auction: { dealer: auction.dealer, calls: [...auction.calls, reading.call] },
    vulnerable: facts.vulnerable,
    seat: leftOf(facts.seat),
    readings: [...readings, reading],
    opening: lastBid ? opening : opening + 1,
    me,
    left,
    partner,
    right,
    lastBid,
    isOurContract: lastBid !== null && (readings.length - lastBid.at) % 2 === 1,
    theirSuits,
    unbidSuits: ALL_SUITS & ~(theirSuits | me.shown | partner.shown),
    trumps: facts.theirTrumps,
    theirTrumps: reading.agrees ?? facts.trumps,
    agreed: facts.theirTrumps ?? fit ?? null,
  };
}

export function callersIn({ seat, me, left, partner, right }: Facts): BySeat<Caller> {
  const callers = { [seat]: me, [leftOf(seat)]: left, [partnerOf(seat)]: partner };
  return bySeat((one) => callers[one] ?? right);
}
