import { below, pick, pickUp, seeded, unwrap } from "@parlor/core";
import {
  boardOf,
  isAuctionOver,
  isBid,
  legalCalls,
  levelOf,
  makeCall,
  nextToCall,
  openAuction,
  SEATS,
  STANDARD_CARDS,
  seatAfter,
  shuffleDeal,
  strainOf,
} from "@parlor/core/bridge";
import { describe, expect, test } from "vitest";
import { systemOf } from "../../systems/system-of.ts";
import { randomCard } from "../../testing/cards.ts";
import { Bidder } from "../bidder.ts";
import { holdingOf } from "../hand/holding.ts";

/** Passes, doubles, cheap bids, jumps, asks for aces and leaps as far as seven. */
function strayCall(dice, auction) {
  const calls = legalCalls(auction);
  const bids = calls.filter(isBid);
  const kinds = [
    ["P"],
    calls.filter((call) => !isBid(call)),
    bids.slice(0, 5),
    bids.slice(0, 5),
    bids.slice(5, 15),
    bids.filter((bid) => ["4C", "4NT", "5NT"].includes(bid)),
    bids,
  ];
  return pick(
    dice,
    pick(
      dice,
      kinds.filter((kind) => kind.length > 0),
    ),
  );
}

function bidBoard(bidder, number, person) {
  const dice = pickUp(seeded(`auction ${number} ${person}`));
  const { deal, dealer, vulnerable } = boardOf(number, shuffleDeal(dice));
  let auction = openAuction(dealer);
  while (!isAuctionOver(auction)) {
    const seat = nextToCall(auction);
    // Simulation takes a hundred times as long as the rules, and so is left out of most auctions.
    const { call } =
      number % 23 === 0
        ? bidder.choose(deal[seat], auction, vulnerable)
        : bidder.turnAt(auction, vulnerable).choose(holdingOf(deal[seat]));
    const strays = seat === person && below(dice, 2) === 0;
    auction = unwrap(makeCall(auction, strays ? strayCall(dice, auction) : call));
  }
  return { auction, meanings: bidder.explain(auction, vulnerable) };
}

function faultsIn({ auction: { dealer, calls }, meanings }, person) {
  const isRobots = (at) => seatAfter(dealer, at) !== person;
  const isForcePassed = meanings.some(
    ({ call, force }, at) =>
      force === "round" &&
      call !== "7NT" &&
      calls[at + 1] === "P" &&
      calls[at + 2] === "P" &&
      isRobots(at + 2),
  );
  const last = calls.findLastIndex(isBid);
  // If it is doubled, the last word is the bidder's own and not partner's.
  const lastWord = calls.findLastIndex((_, at) => (at - last) % 2 === 0);
  const isLeftIn = last >= 0 && calls[last] !== "7NT" && isRobots(lastWord);
  const ours = meanings.filter((_, at) => at < last && (last - at) % 2 === 0);
  const strain = isLeftIn && strainOf(calls[last]);
  // A reply to Blackwood, say, may fall in a suit that the side has shown or agreed.
  const isShown = ours.some(
    ({ call, isArtificial, agrees, picture }) =>
      agrees === strain ||
      picture.get(`length ${strain}`)?.min >= 4 ||
      (isBid(call) && !isArtificial && strainOf(call) === strain),
  );
  const isNew = isLeftIn && !isShown && meanings[last].agrees !== strain;
  const isChoice = isNew && meanings[last].force === "takeout";
  return [
    isForcePassed && "a forcing call is passed",
    isNew && !isChoice && meanings[last].isArtificial && "an artificial call is left in",
    isNew && strain !== "NT" && ours.some(({ agrees }) => agrees) && "a new suit is left in",
  ].filter(Boolean);
}

const dice = pickUp(seeded("tables"));
const { sayc, acol, "2/1": twoOverOne } = STANDARD_CARDS;
const TABLES = [
  [sayc, sayc],
  [twoOverOne, acol],
  [acol, sayc],
  [sayc, twoOverOne],
  ...Array.from({ length: 5 }, () => [randomCard(dice), randomCard(dice)]),
].map(([NS, EW]) => new Bidder({ NS: systemOf(NS), EW: systemOf(EW) }, { strength: "novice" }));

describe("under any two cards, no forcing call is passed and no cue bid or side suit is left in", {
  timeout: 0,
}, () => {
  // After a change to the rules, ask for more.
  const count = Number(process.env.PARLOR_AUCTIONS ?? 2000);

  function faultsWith(personOn) {
    const levels = new Set();
    const faults = Array.from({ length: count }, (_, at) => {
      const table = Math.floor((at * TABLES.length) / count);
      const board = bidBoard(TABLES[table], at + 1, personOn(at));
      const { calls } = board.auction;
      for (const bid of calls.filter(isBid)) levels.add(levelOf(bid));
      return faultsIn(board, personOn(at)).map(
        (fault) => `Table ${table}, board ${at + 1}, ${calls.join(" ")}: ${fault}`,
      );
    });
    return { faults: faults.flat(), levels: levels.size };
  }

  test("among four robots", () => {
    expect(faultsWith(() => null).faults).toEqual([]);
  });

  test("with a person who strays from the card, at every level", () => {
    expect(faultsWith((at) => SEATS[Math.floor(at / 4) % 4])).toEqual({ faults: [], levels: 7 });
  });
});
