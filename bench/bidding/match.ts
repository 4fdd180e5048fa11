import { unwrap } from "parlor/core";
import {
  type Auction,
  type Board,
  type BySide,
  type Call,
  type Contract,
  contractOf,
  type Hand,
  imps,
  isAuctionOver,
  makeCall,
  nextToCall,
  northSouthScore,
  openAuction,
  sideOf,
  tricksNeeded,
  type Vulnerability,
} from "parlor/core/bridge";

/** Both players of a partnership. It is shown only the hand of the one whose turn it is. */
export type Pair = (
  hand: Hand,
  auction: Auction,
  vulnerable: Vulnerability,
) => Call | Promise<Call>;

/** A pair for each direction. */
export type Team = BySide<Pair>;

/** One board, bid at two tables. Our team sits North-South at the first. */
export interface Swing {
  readonly auctions: readonly [Auction, Auction];
  /** Ours, with contracts scored double dummy as they were bid. */
  readonly imps: number;
  /** The same with every failing contract doubled. */
  readonly impsDoubled: number;
}

async function bid({ deal, dealer, vulnerable }: Board, pairs: Team): Promise<Auction> {
  let auction = openAuction(dealer);
  while (!isAuctionOver(auction)) {
    const seat = nextToCall(auction);
    auction = unwrap(makeCall(auction, await pairs[sideOf(seat)](deal[seat], auction, vulnerable)));
  }
  return auction;
}

export async function swingOn(
  board: Board,
  [ours, theirs]: readonly [Team, Team],
  tricksIn: (contract: Contract) => number,
): Promise<Swing> {
  const auctions = [
    await bid(board, { NS: ours.NS, EW: theirs.EW }),
    await bid(board, { NS: theirs.NS, EW: ours.EW }),
  ] as const;
  const contracts = auctions.map(contractOf);
  if (JSON.stringify(contracts[0]) === JSON.stringify(contracts[1]))
    return { auctions, imps: 0, impsDoubled: 0 };

  const results = contracts.map((contract) =>
    contract && contract !== "Pass" ? { contract, tricks: tricksIn(contract) } : null,
  );
  function impsWith(doublingOfFailures: "" | "X"): number {
    const [first = 0, second = 0] = results.map((result) => {
      if (!result) return 0;
      const { contract, tricks } = result;
      const isFailure = tricks < tricksNeeded(contract);
      const doubling = contract.doubling || (isFailure ? doublingOfFailures : "");
      return northSouthScore({ contract: { ...contract, doubling }, tricks }, board.vulnerable);
    });
    return imps(first - second);
  }
  return { auctions, imps: impsWith(""), impsDoubled: impsWith("X") };
}
