import { type Dice, pickUp, seeded, shuffle, unwrap } from "parlor/core";
import {
  bySeat,
  type Card,
  cardsIn,
  type Deal,
  type Hand,
  highCardPoints,
  PACK,
  type Strain,
  SUITS,
  shuffleDeal,
  sortCards,
} from "parlor/core/bridge";
import { formatDeal, parseDeal } from "parlor/parsers/bridge";

/** A question is `table DEAL`, or a strain and a deal for the value of each of West's leads. */
export interface Case {
  readonly title: string;
  readonly questions: readonly string[];
}

/** `wanted` is how many deals, or one deal in PBN. */
export function tableCase(wanted: string, seed: string): Case {
  const dice = pickUp(seeded(seed));
  const deals = /^\d+$/.test(wanted)
    ? Array.from({ length: Number(wanted) }, () => shuffleDeal(dice))
    : [unwrap(parseDeal(wanted))];
  return { title: "Full tables", questions: deals.map((deal) => `table ${formatDeal(deal)}`) };
}

/** South declares. The points are the fewest and the most. */
interface Contract {
  readonly auction: string;
  readonly strain: Strain;
  readonly south: readonly [number, number];
  readonly north: readonly [number, number];
}

const CONTRACTS: readonly Contract[] = [
  { auction: "1NT-3NT", strain: "NT", south: [15, 17], north: [10, 15] },
  { auction: "1NT", strain: "NT", south: [15, 17], north: [0, 7] },
  { auction: "1S-3S-4S", strain: "S", south: [14, 19], north: [10, 12] },
  { auction: "1H-2H", strain: "H", south: [12, 15], north: [6, 9] },
];

function hasPoints(hand: Hand, [fewest, most]: readonly [number, number]): boolean {
  const points = highCardPoints(hand);
  return points >= fewest && points <= most;
}

function isBalanced(hand: Hand): boolean {
  const lengths = SUITS.map((suit) => cardsIn(hand, suit).length);
  return Math.min(...lengths) >= 2 && lengths.filter((length) => length === 2).length <= 1;
}

function fits({ N, S }: Deal, { strain, south, north }: Contract): boolean {
  if (!hasPoints(S, south) || !hasPoints(N, north)) return false;
  return strain === "NT"
    ? isBalanced(S) && cardsIn(N, "S").length < 5 && cardsIn(N, "H").length < 5
    : cardsIn(S, strain).length >= 5 && cardsIn(N, strain).length >= 3;
}

/** With no hand given for West, his is dealt too. */
function layoutFor(contract: Contract, dice: Dice, west: Hand = []): Deal {
  const unseen = PACK.filter((card) => !west.includes(card));
  for (;;) {
    const pack = [...west, ...shuffle(dice, unseen)];
    const next = (): Card[] => pack.splice(0, 13);
    const deal = { W: next(), N: next(), E: next(), S: next() };
    if (fits(deal, contract)) return bySeat((seat) => sortCards(deal[seat]));
  }
}

export const leadCases = (layouts: number, seed: string): Case[] =>
  CONTRACTS.map((contract) => {
    const dice = pickUp(seeded(`${seed} ${contract.auction}`));
    const west = layoutFor(contract, dice).W;
    return {
      title: `Layouts after ${contract.auction}, with every lead from ${west.join(" ")}`,
      questions: Array.from(
        { length: layouts },
        () => `${contract.strain} ${formatDeal(layoutFor(contract, dice, west))}`,
      ),
    };
  });
