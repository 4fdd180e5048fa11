import { pick, shuffle } from "@parlor/core";
import { election, SEATS, STATE_CODES } from "@parlor/core/election";
import { HAIRDOS, PARTIES, rivalOf } from "@parlor/core/election/internal";
import { electionShapes } from "@parlor/parsers/election/internal";
import { electionOptions } from "../box.ts";
import { DECK } from "../deck.ts";
import { twin } from "./twin.ts";

const MOVES = [
  (dice) => ({ kind: "party", party: pick(dice, PARTIES) }),
  (dice) => ({ kind: "hairdo", hairdo: pick(dice, HAIRDOS) }),
  (dice) => ({ kind: "play", card: pick(dice, DECK).id, state: null }),
  (dice) => ({ kind: "play", card: pick(dice, DECK).id, state: pick(dice, STATE_CODES) }),
  (dice) => ({ kind: "answer", choice: pick(dice, STATE_CODES) }),
  () => ({ kind: "done" }),
];

/** Changes both piles, the rival's hand, and what the rival has planned this week. */
function disguise(state, seat, dice) {
  const race = state.snapshot;
  const rival = rivalOf(seat);
  const decoy = { seat: rival, card: pick(dice, DECK), state: null, nudges: { TX: 3 } };
  const snapshot = {
    ...race,
    piles: { first: shuffle(dice, race.piles.first), second: shuffle(dice, race.piles.second) },
    hands: { ...race.hands, [rival]: shuffle(dice, DECK).slice(0, 4) },
    plans: [...race.plans.filter((plan) => plan.seat === seat), decoy],
  };
  return { ...state, snapshot };
}

export const trial = {
  game: election,
  shapes: electionShapes,
  options: [
    electionOptions({ turns: 3 }),
    electionOptions({ rules: "campaign", rival: "human", turns: 2 }),
    electionOptions({ rules: "campaign", rival: "human", turns: 2, hasSeparateScreens: true }),
    electionOptions({ rules: "campaign", turns: 2, hasSeparateScreens: true }),
  ],
  moveLimit: 30,
  anyMove: (dice) => pick(dice, MOVES)(dice),
  secrets: { seats: SEATS, disguise },
  twin,
};
