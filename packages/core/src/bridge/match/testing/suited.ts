import { begin, play, playAll, unwrap } from "../../../engine/index.ts";
import { cardsIn, PACK, SEATS } from "../../index.ts";
import { bySeat } from "../../seat.ts";
import { bridgeMatch } from "../game.ts";

// Each player holds a whole suit, so the side with trumps takes every trick.
export const SUITED = {
  N: cardsIn(PACK, "S"),
  E: cardsIn(PACK, "H"),
  S: cardsIn(PACK, "D"),
  W: cardsIn(PACK, "C"),
};
const TABLE = bySeat((seat) => {
  const tricks = "NS".includes(seat) ? 13 : 0;
  return { S: tricks, D: tricks, H: 13 - tricks, C: 13 - tricks, NT: 0 };
});
export const ANALYSIS = { kind: "analysis", table: TABLE, mistakes: [] };
export const NEXT = { kind: "next" };

export const suited = (count, more = {}) => ({
  kind: "set",
  boards: Array.from({ length: count }, (_, at) => ({
    number: at + 1,
    dealer: "N",
    vulnerable: "None",
    deal: SUITED,
    ...more,
  })),
});

export const sit = (options = {}, seed = "table") =>
  begin({
    game: bridgeMatch,
    seed,
    options: {
      people: ["S"],
      scoring: "imps",
      boards: null,
      strength: "novice",
      isOpen: false,
      practice: { kind: "whole" },
      deals: suited(1),
      ...options,
    },
  });

export const calls = (text) => text.split(" ").map((call) => ({ kind: "call", call }));
export const card = (name) => ({ kind: "card", card: name });
export const claim = (tricks, most) => [
  { kind: "claim", tricks },
  { kind: "ruling", tricks: most },
];
export const after = (match, ...moves) => unwrap(playAll(match, moves.flat()));
export const viewOf = ({ state }, seat = "S") => bridgeMatch.view(state, seat);
export const promptOf = ({ state }) => bridgeMatch.prompt(state);
export const seenBy = (match, seat) =>
  SEATS.filter((hand) => viewOf(match, seat).board.hands[hand]).join("");
export const refusalOf = (match, move) => play(match, move).error.refusal;

/** The other table plays a North contract out, each hand from the top. */
export const elsewhere = (auction) => ({
  kind: "otherTable",
  calls: auction.split(" "),
  cards: SUITED.N.flatMap((_, trick) =>
    [...(trick === 0 ? "ESWN" : "NESW")].map((seat) => SUITED[seat][trick]),
  ),
});
