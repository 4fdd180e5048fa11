import { err, ok, type Prompt } from "@parlor/core";
import {
  type Card,
  type Election,
  type ElectionMove,
  type ElectionView,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import type { Hairdo } from "@parlor/core/election/internal";
import { match } from "ts-pattern";
import type { LineContext } from "../context.ts";
import { type Parsed, unexpected } from "../problem.ts";
import { tidy, unknownWord } from "../words.ts";
import { lettersOf, parseState } from "./state.ts";

const DONE = ["0", "done", "pass", "stop", "end"];
const PREPOSITIONS = ["in", "to", "on"];
const MOST_WORDS_IN_A_NAME = 40;

/** A choice by its number or name; a card may be followed by a state, as in `2 Ohio`. */
export const parseElectionMove = (
  line: string,
  { prompt, view }: LineContext<Election>,
): Parsed<ElectionMove> =>
  prompt.id === "card" ? parsePlay(line, view) : parseChoice(line, prompt.offer.moves, view);

const wordsIn = (text: string): string[] => tidy(text).match(/[\p{L}\d]+/gu) ?? [];

/** The card that the first words name, by number or by the longest name that fits. */
function cardAtStart(
  words: readonly string[],
  hand: readonly Card[],
): { card: Card; rest: string[] } | null {
  const numbered = /^\d+$/.test(words[0] ?? "") ? hand[Number(words[0]) - 1] : undefined;
  if (numbered) return { card: numbered, rest: words.slice(1) };
  for (let count = Math.min(words.length, MOST_WORDS_IN_A_NAME); count > 0; count--) {
    const card = hand.find(({ name }) => lettersOf(name) === words.slice(0, count).join(""));
    if (card) return { card, rest: words.slice(count) };
  }
  return null;
}

/** A card by its number or its name, and then the state if there is one: `2 Ohio`. */
function parsePlay(line: string, { hand }: ElectionView): Parsed<ElectionMove> {
  const words = wordsIn(
    tidy(line)
      .replace(/^play /, "")
      .replace(/^\d+/, "$& "),
  );
  if (DONE.includes(words.join(" "))) return ok({ kind: "done" });
  const { card, rest = [] } = cardAtStart(words, hand) ?? {};
  if (!card) return err(unexpected(line.trim(), `a card's number, from 1 to ${hand.length}`));
  if (rest.length === 0) return ok({ kind: "play", card: card.id, state: null });

  // Alone, "in" is Indiana.
  const hasPreposition = rest.length > 1 && PREPOSITIONS.includes(rest[0] ?? "");
  const state = parseState(rest.slice(Number(hasPreposition)).join(" "));
  return state.ok ? ok({ kind: "play", card: card.id, state: state.value }) : state;
}

const HAIRDO_WORDS: Partial<Record<Hairdo, string>> = {
  spikes: "porcupine",
  wave: "big wave",
  dome: "capitol dome",
};

function answerWords(choice: StateCode, view: ElectionView): string[] {
  const { name, capital } = STATES[choice];
  if (view.question?.kind === "capital" && capital)
    return [capital, capital.replace("Saint", "St")];
  return choice === "DC" ? [name, choice, "Washington DC"] : [name, choice];
}

const wordsFor = (move: ElectionMove, view: ElectionView): string[] =>
  match(move)
    .with({ kind: "party" }, ({ party }) => [party, `${party} party`])
    .with({ kind: "hairdo" }, ({ hairdo }) => [hairdo, HAIRDO_WORDS[hairdo] ?? hairdo])
    .with({ kind: "answer" }, ({ choice }) => answerWords(choice, view))
    .otherwise(() => []);

function parseChoice(
  line: string,
  moves: readonly ElectionMove[],
  view: ElectionView,
): Parsed<ElectionMove> {
  const letters = lettersOf(tidy(line).replace(/^the /, ""));
  const isNamed = (move: ElectionMove): boolean =>
    wordsFor(move, view).map(lettersOf).includes(letters);
  const move = /^\d+\W*$/.test(tidy(line)) ? moves[Number(letters) - 1] : moves.find(isNamed);
  const words = moves.flatMap((one) => wordsFor(one, view)).map(tidy);
  return move ? ok(move) : err(unknownWord(line, `a number from 1 to ${moves.length}`, words));
}

/** What a menu numbers: a card has one number, whichever state it goes to. */
const itemOf = (move: ElectionMove): string =>
  match(move)
    .with({ kind: "party" }, ({ party }) => party)
    .with({ kind: "hairdo" }, ({ hairdo }) => hairdo)
    .with({ kind: "answer" }, ({ choice }) => choice)
    .with({ kind: "play" }, ({ card }) => card)
    .with({ kind: "done" }, () => "")
    .exhaustive();

/**
 * The line that makes the move at this prompt: its number in the menu, and a state if it needs one.
 */
export function formatElectionMove(move: ElectionMove, { offer }: Prompt<Election>): string {
  if (move.kind === "done") return "done";
  const number = [...new Set(offer.moves.map(itemOf))].indexOf(itemOf(move)) + 1;
  return move.kind === "play" && move.state ? `${number} ${move.state}` : String(number);
}
