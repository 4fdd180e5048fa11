import { below, pick, shuffle } from "@parlor/core";
import { bridgeBoard, CALLS, cardsPlayed, dummyOf, PACK, SEATS } from "@parlor/core/bridge";
import { boardShapes } from "@parlor/parsers/bridge";

const MOVES = [
  (dice) => ({ kind: "call", call: pick(dice, CALLS) }),
  (dice) => ({ kind: "card", card: pick(dice, PACK) }),
  (dice) => ({ kind: "claim", tricks: below(dice, 15) }),
  (dice) => ({ kind: pick(dice, ["agree", "contest"]) }),
];

function redeal(hands, hidden, dice) {
  const cards = shuffle(
    dice,
    hidden.flatMap((seat) => hands[seat]),
  );
  return {
    ...hands,
    ...Object.fromEntries(hidden.map((seat) => [seat, cards.splice(0, hands[seat].length)])),
  };
}

function disguise(state, viewer, dice) {
  if (bridgeBoard.outcome(state)) return state;
  const { board, play } = state;
  const dummy = play && cardsPlayed(play).length > 0 ? dummyOf(play.contract) : null;
  const hidden = SEATS.filter((seat) => seat !== viewer && seat !== dummy);
  return {
    ...state,
    board: { ...board, deal: redeal(board.deal, hidden, dice) },
    ...(play && { play: { ...play, hands: redeal(play.hands, hidden, dice) } }),
  };
}

export const boardTrial = {
  game: bridgeBoard,
  shapes: boardShapes,
  options: [{}],
  // The longest auction has 319 calls. Contested claims add to the 52 cards.
  moveLimit: 500,
  anyMove: (dice) => pick(dice, MOVES)(dice),
  secrets: { seats: SEATS, disguise },
};
