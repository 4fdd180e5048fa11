import {
  type Call,
  isBid,
  isVulnerable,
  levelOf,
  type Suit,
  sideOf,
  strainOf,
} from "@parlor/core/bridge";
import { otherSide, outranks } from "@parlor/core/bridge/internal";
import { isGame } from "../auction/facts.ts";
import * as obligations from "../auction/obligations.ts";
import { doesPartnerStopTheirs, hasPreEmpted, shownFit } from "../auction/partnership.ts";
import type { Caller, Facts } from "../auction/types.ts";
import { isPromised } from "../hand/picture.ts";
import { isIn, isMajor } from "../hand/suit-set.ts";
import { cheapestLevel } from "./calls.ts";

/** Something to ask of an auction, and of the call being weighed. A yes or no counts as 1 or 0. */
export type AuctionQuery = (facts: Facts, suit: Suit, call: Call) => number | boolean;

/** How many calls have been made from the opening bid on. */
const sinceOpening = ({ readings, opening }: Facts): number => readings.length - opening;

/** For the player so many turns ago. */
const hasPassed = ({ readings, opening }: Facts, ago: number): boolean =>
  (readings.length - ago + 4) % 4 < opening;

const hasActed = ({ actions }: Caller): boolean => actions.length > 0;

const hasJustBid = ({ last }: Caller, suit: Suit): boolean =>
  last !== null && isBid(last.call) && strainOf(last.call) === suit && !last.isArtificial;

const timesBid = ({ actions }: Caller, suit: Suit): number =>
  actions.filter(({ call }) => isBid(call) && strainOf(call) === suit).length;

/** `@` stands for a suit. */
export const QUERIES: Readonly<Record<string, AuctionQuery>> = {
  seat: ({ readings }) => readings.length + 1,
  vulnerable: ({ vulnerable, seat }) => isVulnerable(vulnerable, sideOf(seat)),
  "they are vulnerable": ({ vulnerable, seat }) =>
    isVulnerable(vulnerable, otherSide(sideOf(seat))),
  "passed hand": (facts) => hasPassed(facts, 0),
  "partner is a passed hand": (facts) => hasPassed(facts, 2),
  balancing: obligations.isLastToCall,

  "we opened": (facts) => facts.lastBid !== null && sinceOpening(facts) % 2 === 0,
  "I opened": (facts) => facts.lastBid !== null && sinceOpening(facts) % 4 === 0,
  "I have bid": ({ me }) => hasActed(me),
  "I pre-empted": hasPreEmpted,
  "partner has bid": ({ partner }) => hasActed(partner),
  "I have shown a suit": ({ me }) => me.shown !== 0,
  contested: ({ left, right }) => hasActed(left) || hasActed(right),
  "my calls": ({ me }) => me.actions.length,
  "my bids in @": ({ me }, suit) => timesBid(me, suit),
  "partner's calls": ({ partner }) => partner.actions.length,
  "partner just bid @": ({ partner }, suit) => hasJustBid(partner, suit),

  forced: (facts) => obligations.isForced(facts) || obligations.isAskedToBid(facts),
  "game forced": obligations.isGameForced,
  "in game": obligations.isInGame,
  "I bid game": ({ me }) => me.hasBidGame,
  invited: ({ partner }) => partner.last?.force === "invite",
  "signed off": ({ partner }) => partner.last?.force === "signoff",
  "I signed off": ({ me }) => me.actions.some(({ force }) => force === "signoff"),

  "our contract": ({ isOurContract }) => isOurContract,
  doubled: ({ lastBid }) => lastBid?.doubling === "X",
  redoubled: ({ lastBid }) => lastBid?.doubling === "XX",
  "contract level": ({ lastBid }) => lastBid?.level ?? 0,
  "contract in NT": ({ lastBid }) => lastBid?.strain === "NT",
  "contract in @": ({ lastBid }, suit) => lastBid?.strain === suit,
  "contract is game": ({ lastBid }) => lastBid !== null && isGame(lastBid.bid),
  "contract is artificial": ({ lastBid }) => lastBid?.reading.isArtificial ?? false,

  level: (_facts, _suit, call) => (isBid(call) ? levelOf(call) : 0),
  jumps: (facts, _suit, call) =>
    isBid(call) ? levelOf(call) - cheapestLevel(facts, strainOf(call)) : 0,
  game: (_facts, _suit, call) => isBid(call) && isGame(call),
  "below 3NT": (_facts, _suit, call) => isBid(call) && outranks("3NT", call),

  "major @": (_facts, suit) => isMajor(suit),
  "unbid @": ({ unbidSuits }, suit) => isIn(unbidSuits, suit),
  "theirs @": ({ theirSuits }, suit) => isIn(theirSuits, suit),
  "mine @": ({ me }, suit) => isIn(me.shown, suit),
  "partner's @": ({ partner }, suit) => isIn(partner.shown, suit),
  "left's @": ({ left }, suit) => isIn(left.shown, suit),
  "right's @": ({ right }, suit) => isIn(right.shown, suit),
  "agreed @": ({ agreed }, suit) => agreed === suit,
  agreed: ({ agreed }) => agreed !== null,
  "raised @": (facts, suit) => obligations.raisedSuit(facts) === suit,
  raised: (facts) => obligations.raisedSuit(facts) !== null,
  "they forced game": ({ left, right }) => left.hasForcedGame || right.hasForcedGame,
  "they raised": ({ theirTrumps }) => theirTrumps !== null,

  "shown @": ({ me }, suit) => me.lengths[suit].min,
  "partner @": ({ partner }, suit) => partner.lengths[suit].min,
  "partner most @": ({ partner }, suit) => partner.lengths[suit].max,
  "our @": shownFit,
  "their @": ({ left, right }, suit) => left.lengths[suit].min + right.lengths[suit].min,
  "partner points": ({ partner }) => partner.strength.min,
  "partner most": ({ partner }) => partner.strength.max,
  "partner hcp": ({ partner }) => partner.highCards.min,
  "partner most hcp": ({ partner }) => partner.highCards.max,
  "shown points": ({ me }) => me.highCards.min,
  "shown most": ({ me }) => me.highCards.max,
  "our points": ({ me, partner }) => me.highCards.min + partner.highCards.min,
  "our strength": ({ me, partner }) => me.strength.min + partner.strength.min,
  "their points": ({ left, right }) => left.highCards.min + right.highCards.min,
  "partner balanced": ({ partner }) => isPromised(partner.picture, "balanced"),
  "partner stops theirs": doesPartnerStopTheirs,
  "aces known": ({ partner }) => partner.picture.has("aces"),
};
