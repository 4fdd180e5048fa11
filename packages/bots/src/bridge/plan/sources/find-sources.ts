import { SUITS, suitOf, winnerOf } from "@parlor/core/bridge";
import { seatsFrom } from "@parlor/core/bridge/internal";
import { isAbove } from "../../carding/cards.ts";
import type { Losers } from "../count/losers.ts";
import type { Winners } from "../count/winners.ts";
import type { Outcome, Turn } from "../outcomes.ts";
import { isMaster, mostHeld, opposite } from "../position.ts";
import { oursIn } from "../rounds.ts";
import { savingsIn } from "./fewer-losers.ts";
import { winnersIn } from "./more-winners.ts";
import type { Source } from "./source.ts";

/** Our card is winning so far, and only one card beats it. With equals and no master, that hardly matters. */
function thisTrick({ knowledge, card, place, led, position }: Turn, outcome: Outcome): Source[] {
  const { leader } = knowledge.trick;
  const cards = [...knowledge.trick.cards, card];
  const next = opposite(place);
  if (!led || cards.length === 4 || mostHeld(position, next, led) === 0) return [];
  const at = seatsFrom(leader).indexOf(winnerOf({ leader, cards }, knowledge.contract.strain));
  const winning = cards[at];
  if (!winning || (cards.length - at) % 2 === 0 || suitOf(winning) !== led) return [];
  const missing = position.theirs[led].filter((other) => isAbove(other, winning));
  const isFinesse = oursIn(position, led).some((held) => isMaster(position, held));
  const isTelling = isFinesse || (outcome.isSupposed && !outcome.leader);
  const isOffside = mostHeld(position, place, led) === 0;
  if (missing.length !== 1 || !isTelling || isOffside) return [];
  const against = position.before[next].seat;
  return [{ kind: "thisTrick", suit: led, gain: 1, card: winning, against, missing }];
}

/** In the suit of this trick, the count may have supposed a card to be gone that is still out. */
function isUncertain(turn: Turn, outcome: Outcome, source: Source): boolean {
  if (source.suit !== turn.led || turn.knowledge.trick.cards.length === 3) return false;
  if ("split" in source && source.split?.isAsDealt === false) return true;
  const namesCard =
    source.kind === "finesse" || ("drivenOut" in source && source.drivenOut.length > 0);
  return namesCard && outcome.isSupposed;
}

/** Every way to more tricks that one suit offers by itself, in no order. */
export function findSources(turn: Turn, count: Winners | Losers): Source[] {
  const inSuits = SUITS.flatMap((suit) =>
    count.kind === "winners" ? winnersIn(turn, count, suit) : savingsIn(turn, count, suit),
  );
  return [
    ...thisTrick(turn, count.outcome),
    ...inSuits.filter((source) => source.gain > 0 && !isUncertain(turn, count.outcome, source)),
  ];
}
