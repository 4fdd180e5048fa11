import { type Board, isVulnerable } from "../board.ts";
import { BIDS, type Bid, levelOf, type Strain, strainOf } from "../call.ts";
import { type FinalBid, tricksNeeded } from "../contract.ts";
import { type BySeat, otherSide, type Seat, SIDES, type Side, seatsOf, sideOf } from "../seat.ts";
import { duplicateScore, forNorthSouth } from "./score.ts";

/** The tricks that each declarer takes in each strain, with best play all round. */
export type TrickTable = BySeat<Readonly<Record<Strain, number>>>;

/** A contract that reaches par. `tricks` is declarer's total, double dummy. */
export interface ParContract extends FinalBid {
  /** Either of these seats gets the par score as declarer. */
  readonly declarers: readonly Seat[];
  readonly tricks: number;
}

/** Where the bidding would end if both sides saw every card, sacrifices included. */
export interface Par {
  /** North-South's. */
  readonly score: number;
  /** The lowest contract in each strain that reaches the score; none if par is to pass out. */
  readonly contracts: readonly ParContract[];
}

/** A side's bid, with two scores for that side: if it stands, and if the opponents do their best. */
interface Option {
  readonly contract: ParContract;
  readonly standing: number;
  readonly contested: number;
}

type Conditions = Pick<Board, "dealer" | "vulnerable">;

/** With every card known, a contract that fails is always doubled, and one that makes never is. */
function bestPlayed(table: TrickTable, side: Side, bid: Bid): ParContract {
  const [level, strain] = [levelOf(bid), strainOf(bid)];
  const tricks = Math.max(...seatsOf(side).map((seat) => table[seat][strain]));
  const declarers = seatsOf(side).filter((seat) => table[seat][strain] === tricks);
  return {
    level,
    strain,
    doubling: tricks < tricksNeeded({ level }) ? "X" : "",
    declarers,
    tricks,
  };
}

const bestOf = (options: readonly Option[]): number =>
  Math.max(...options.map(({ contested }) => contested));

/** Works down from seven notrump, since what a bid is worth depends only on the bids above it. */
function optionsOf(table: TrickTable, { vulnerable }: Conditions): Record<Side, Option[]> {
  const options: Record<Side, Option[]> = { NS: [], EW: [] };
  for (const bid of BIDS.toReversed()) {
    const bestAbove = { NS: bestOf(options.NS), EW: bestOf(options.EW) };
    for (const side of SIDES) {
      const contract = bestPlayed(table, side, bid);
      const standing = duplicateScore(contract, contract.tricks, isVulnerable(vulnerable, side));
      options[side].unshift({
        contract,
        standing,
        contested: Math.min(standing, -bestAbove[otherSide(side)]),
      });
    }
  }
  return options;
}

/** The result when both sides bid perfectly. The dealer matters when both can make the same bid. */
export function parOf(table: TrickTable, conditions: Conditions): Par {
  const options = optionsOf(table, conditions);
  const first = sideOf(conditions.dealer);
  const [opening, reply] = [bestOf(options[first]), bestOf(options[otherSide(first)])];
  // The dealer's side opens unless it does better by leaving the opening to the opponents.
  const score = forNorthSouth(Math.max(opening, Math.min(0, -reply)) + 0, first);
  if (score === 0) return { score, contracts: [] };

  const winners = score > 0 ? "NS" : "EW";
  const contracts = contractsWorth(Math.abs(score), options[winners], options[otherSide(winners)]);
  const isLowest = (contract: ParContract): boolean =>
    contract === contracts.find(({ strain }) => strain === contract.strain);
  return { score, contracts: contracts.filter(isLowest) };
}

function contractsWorth(
  gain: number,
  winners: readonly Option[],
  losers: readonly Option[],
): ParContract[] {
  const highestAbove = (options: readonly Option[], worth: number): number =>
    options.findLastIndex(({ standing }) => standing > worth);
  const winnersHope = highestAbove(winners, gain);
  const losersHope = highestAbove(losers, -gain);
  // Whichever side could do better than par has to be outbid, and so the other side plays.
  const worth = (options: readonly Option[], score: number): ParContract[] =>
    options.filter(({ standing }) => standing === score).map(({ contract }) => contract);
  const made = worth(winners.slice(Math.max(0, losersHope)), gain);
  const sacrifices = worth(losers.slice(winnersHope + 1), -gain);
  // If all else fails, the losers reach par by making the winners' own bid before they can.
  const stolen = worth(losers.slice(winnersHope, winnersHope + 1), -gain);
  const likeliestFirst =
    winnersHope > losersHope ? [sacrifices, made, stolen] : [made, sacrifices, stolen];
  return likeliestFirst.find((contracts) => contracts.length > 0) ?? [];
}
