import { below, pick, shuffle, unwrap } from "@parlor/core";
import {
  bySeat,
  legalCards,
  PACK,
  playCard,
  SEATS,
  STRAINS,
  SUITS,
  sortCards,
  startPlay,
} from "@parlor/core/bridge";

const suitAt = (place) => Math.floor(place / 13);

/**
 * The value of each legal card, by trying every card in every line. It knows only the rules, and
 * remembers only whole positions. Cards are places in the pack, so a lower number is a higher card.
 */
export function plainValues({ hands, strain, trick }) {
  const trumps = SUITS.indexOf(strain);
  const held = SEATS.map((seat) => hands[seat].map((card) => PACK.indexOf(card)));
  const known = new Map();
  const beats = (card, best) =>
    suitAt(card) === suitAt(best) ? card < best : suitAt(card) === trumps;

  function legal(seat, tabled) {
    const following = held[seat].filter((card) => suitAt(card) === suitAt(tabled[0]));
    return following.length > 0 ? following : held[seat];
  }

  /** Whether North-South take `need` more tricks. `gone` has a bit for each card played. */
  function makes(leader, tabled, need, gone) {
    if (tabled.length < 4) {
      const seat = (leader + tabled.length) % 4;
      const works = (card) => makesAfter(card, leader, tabled, need, gone);
      return seat % 2 === 0 ? legal(seat, tabled).some(works) : legal(seat, tabled).every(works);
    }
    const best = tabled.reduce((winning, card) => (beats(card, winning) ? card : winning));
    const winner = (leader + tabled.indexOf(best)) % 4;
    const rest = winner % 2 === 0 ? need - 1 : need;
    if (rest <= 0 || rest > held[0].length) return rest <= 0;
    const key = `${gone} ${winner} ${rest}`;
    if (!known.has(key)) known.set(key, makes(winner, [], rest, gone));
    return known.get(key);
  }

  function makesAfter(card, leader, tabled, need, gone) {
    const seat = (leader + tabled.length) % 4;
    const hand = held[seat];
    held[seat] = hand.filter((other) => other !== card);
    const isMade = makes(leader, [...tabled, card], need, gone + 2 ** card);
    held[seat] = hand;
    return isMade;
  }

  const leader = SEATS.indexOf(trick.leader);
  const tabled = trick.cards.map((card) => PACK.indexOf(card));
  const player = (leader + tabled.length) % 4;
  return legal(player, tabled).map((card) => {
    let tricks = 0;
    while (makesAfter(card, leader, tabled, tricks + 1, 0)) tricks += 1;
    return { card: PACK[card], tricks: player % 2 === 0 ? tricks : held[player].length - tricks };
  });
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
    // Notrump has rules of its own for counting tricks, so it gets more than its share.
    strain: pick(dice, ["NT", "NT", ...STRAINS]),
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
