import {
  type BySeat,
  type Contract,
  dummyOf,
  rankOf,
  rightOf,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { openingLeaderOf } from "@parlor/core/bridge/internal";
import type { Caller } from "../bidding/auction/types.ts";
import { isHonour } from "../carding/cards.ts";
import type { SuitHeld } from "./preference.ts";

/** What the opening leader has heard. */
export interface LeadScene {
  readonly contract: Contract;
  readonly callers: BySeat<Caller>;
}

/** The best of what a suit holds. */
function headOf(honours: string): string {
  if (/^(AK|KQ|QJ|JT)/.test(honours)) return honours.startsWith("A") ? "AK" : "sequence";
  return /^[AKQ]/.exec(honours)?.[0] ?? "small";
}

function shownBy({ lengths }: Caller, suit: Suit): string {
  const { min, max } = lengths[suit];
  if (min >= 3) return `${Math.min(min, 5)}+`;
  return max <= 3 ? "short" : "silent";
}

const heightOfContract = ({ level, strain }: Contract): string =>
  level >= 5 ? "high" : level >= (strain === "NT" ? 3 : 4) ? "game" : "low";

/** What bears on how well the agreed lead of a suit does, each as a name that has a weight. */
export function leadFeatures({ contract, callers }: LeadScene, held: SuitHeld): string[] {
  const { cards, trumps } = held;
  const [top] = cards;
  if (!top) return [];
  const suit = suitOf(top);
  const role = contract.strain === "NT" ? "notrump" : suit === contract.strain ? "trumps" : "side";
  const honours = cards.filter(isHonour).map(rankOf).join("");
  const head = headOf(honours);
  const length = Math.min(cards.length, 6);
  const size = length <= 2 ? "short" : length >= 5 ? "long" : "middling";
  const shown = {
    partner: shownBy(callers[rightOf(contract.declarer)], suit),
    declarer: shownBy(callers[contract.declarer], suit),
    dummy: shownBy(callers[dummyOf(contract)], suit),
  };
  const isPartners = callers[rightOf(contract.declarer)].lengths[suit].min >= 3;
  const isOurs = callers[openingLeaderOf(contract)].lengths[suit].min >= 5;
  return [
    "any",
    head,
    `${head} ${length}`,
    `${honours || "none"} ${size}`,
    `length ${length}`,
    `${heightOfContract(contract)} ${head}`,
    `${heightOfContract(contract)} ${size}`,
    `${suit === "S" || suit === "H" ? "major" : "minor"} ${size}`,
    `trumps ${Math.min(trumps, 4)} ${Math.min(length, 3)}`,
    `${isPartners ? "partner's" : "not partner's"} ${head}`,
    `${isOurs ? "bid" : "unbid"} ${head}`,
    ...Object.entries(shown).flatMap(([who, count]) => [
      `${who} ${count}`,
      `${who} ${count} ${head}`,
      `${who} ${count} ${size}`,
    ]),
  ].map((feature) => `${role} ${feature}`);
}
