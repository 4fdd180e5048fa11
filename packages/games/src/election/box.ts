import { electionBot } from "@parlor/bots/election/internal";
import {
  type Election,
  type ElectionOptions,
  type ElectionView,
  election,
} from "@parlor/core/election";
import { USUAL_TURNS } from "@parlor/core/election/internal";
import { formatElectionMove, parseElectionMove } from "@parlor/parsers/election";
import { electionShapes } from "@parlor/parsers/election/internal";
import type { PlainBox } from "../session/box.ts";
import { candidateName } from "./candidates.ts";
import { DECK } from "./deck.ts";
import { narrate, weeksToGo } from "./narration.ts";
import { ask, HOW_TO_PLAY, label, menu, refuse } from "./questions.ts";

/** Fills in the usual rules, rival, length and deck. */
export function electionOptions(chosen: Partial<ElectionOptions> = {}): ElectionOptions {
  const { rules = "quick", rival = "normal", turns = USUAL_TURNS[rules], deck = DECK } = chosen;
  const options = { rules, rival, turns, deck };
  return chosen.hasSeparateScreens ? { ...options, hasSeparateScreens: true } : options;
}

function summarise(view: ElectionView): string {
  if (view.result) return `${candidateName(view, view.result.winner)} won`;
  if (!view.candidates.second.hairdo) return "Picking the candidates";
  const race = `${candidateName(view, "first")} against ${candidateName(view, "second")}`;
  return `${race}, ${weeksToGo(view.turnsLeft).toLowerCase()}`;
}

const TYPING =
  "Type a card's number to play it, and then the state if it needs one, like 2 Ohio or 2 OH.";

/** Hair to the Chief. The bot takes the second seat unless `rival` is `"human"`. */
export const electionBox: PlainBox<Election> = {
  game: election,
  shapes: electionShapes,
  bot: electionBot,
  people: ({ rival }) => (rival === "human" ? ["first", "second"] : ["first"]),
  hasSeparateScreens: (options) => options.hasSeparateScreens ?? false,
  parseMove: parseElectionMove,
  formatMove: formatElectionMove,
  wording: {
    narrate,
    ask,
    label,
    menu,
    refuse,
    summarise,
    help: () => [...HOW_TO_PLAY, TYPING],
    handOver: (view) => `It is ${candidateName(view, view.seat)}'s turn. No peeking!`,
  },
};
