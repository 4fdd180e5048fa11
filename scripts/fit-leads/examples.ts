import { callersIn } from "../../packages/bots/src/bridge/bidding/auction/facts.ts";
import { holdingOf } from "../../packages/bots/src/bridge/bidding/hand/holding.ts";
import { turnFinder } from "../../packages/bots/src/bridge/bidding/turn-finder.ts";
import { agreedLead } from "../../packages/bots/src/bridge/carding/leads.ts";
import { SAYC } from "../../packages/bots/src/bridge/index.ts";
import { leadFeatures } from "../../packages/bots/src/bridge/preferences/lead-features.ts";
import {
  boardOf,
  cardsIn,
  contractOf,
  isAuctionOver,
  leftOf,
  openAuction,
  STANDARD_CARDING,
  SUITS,
  shuffleDeal,
  sortCards,
  startPlay,
} from "../../packages/core/src/bridge/index.ts";
import { pickUp, seeded, unwrap } from "../../packages/core/src/index.ts";
import { createSolver, positionOf } from "../../packages/solver/src/index.ts";

/** The agreed lead of one suit, and the tricks that it cost. */
export interface Lead {
  readonly features: readonly string[];
  readonly cost: number;
}

/** A rare disaster should not outweigh many ordinary deals. */
const MOST_COST = 2;

const [turnAt, solver] = [turnFinder(SAYC), createSolver()];

/** The leads on a seeded board, which is bid by SAYC's rules. There are none if it is passed out. */
export function leadsOn(number: number): Lead[] {
  const { deal, dealer, vulnerable } = boardOf(
    number,
    shuffleDeal(pickUp(seeded(`leads/${number}`))),
  );
  let turn = turnAt(openAuction(dealer), vulnerable);
  while (!isAuctionOver(turn.facts.auction))
    turn = turn.after(turn.callFor(holdingOf(deal[turn.facts.seat])));
  const contract = contractOf(turn.facts.auction);
  if (!contract || contract === "Pass") return [];

  const values = unwrap(solver.cardValues(positionOf(startPlay(deal, contract))));
  const best = Math.max(...values.map(({ tricks }) => tricks));
  const hand = sortCards(deal[leftOf(contract.declarer)]);
  const scene = { contract, callers: callersIn(turn.facts) };
  const trumps = contract.strain === "NT" ? 0 : cardsIn(hand, contract.strain).length;
  return SUITS.flatMap((suit) => {
    const cards = cardsIn(hand, suit);
    const agreed = agreedLead(cards, contract.strain, STANDARD_CARDING);
    const value = values.find(({ card }) => card === agreed?.card);
    if (!value) return [];
    const features = leadFeatures(scene, { cards, trumps, favourite: null });
    return { features, cost: Math.min(MOST_COST, best - value.tricks) };
  });
}
