import { below, pick, shuffle, unwrap } from "@parlor/core";
import {
  bySeat,
  isPlayOver,
  legalCards,
  nextToPlay,
  PACK,
  playCard,
  SEATS,
  STRAINS,
  SUITS,
  sideOf,
  sortCards,
  startPlay,
} from "@parlor/core/bridge";
import { tricksWon } from "@parlor/core/bridge/internal";

/** A side's tricks by the end, by alpha-beta over the rules in core. It knows nothing else. */
export function plainSearch(play, side, least = -1, most = 14) {
  if (isPlayOver(play)) return tricksWon(play, side);
  const isOurs = sideOf(nextToPlay(play.trick)) === side;
  let [low, high] = [least, most];
  for (const card of legalCards(play)) {
    const tricks = plainSearch(unwrap(playCard(play, card)), side, low, high);
    if (isOurs) low = Math.max(low, tricks);
    else high = Math.min(high, tricks);
    if (low >= high) break;
  }
  return isOurs ? low : high;
}

/** An ending with up to three cards already played. Fewer suits make for more contested tricks. */
export function randomEnding(dice, size) {
  const suits = shuffle(dice, SUITS).slice(0, 2 + below(dice, 3));
  const pack = shuffle(
    dice,
    PACK.filter((card) => suits.includes(card[0])),
  );
  const contract = {
    level: 1,
    doubling: "",
    strain: pick(dice, STRAINS),
    declarer: pick(dice, SEATS),
  };
  let play = startPlay(
    bySeat(() => sortCards(pack.splice(0, size))),
    contract,
  );
  for (let cards = below(dice, 4); cards > 0; cards--)
    play = unwrap(playCard(play, pick(dice, legalCards(play))));
  return play;
}
