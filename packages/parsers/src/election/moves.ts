import { err, ok, type Prompt } from "@parlor/core";
import { type Election, type ElectionMove, type ElectionView, STATES } from "@parlor/core/election";
import { match } from "ts-pattern";
import type { LineContext } from "../context.ts";
import { type Parsed, unexpected } from "../problem.ts";
import { tidy, unknownWord } from "../words.ts";
import { lettersOf, parseState } from "./state.ts";

const DONE = ["0", "done", "pass", "stop", "end"];

export const parseElectionMove = (
  line: string,
  { prompt, view }: LineContext<Election>,
): Parsed<ElectionMove> =>
  prompt.id === "card" ? parsePlay(line, view) : parseChoice(line, prompt.offer.moves, view);

/** A card by its number or its name, and then the state if there is one: `2 Ohio`. */
function parsePlay(line: string, { hand }: ElectionView): Parsed<ElectionMove> {
  const text = tidy(line).replace(/^play /, "");
  if (DONE.includes(text)) return ok({ kind: "done" });
  const [, number, afterNumber = ""] = /^(\d+)\W*(.*)$/.exec(text) ?? [];
  const card = number
    ? hand[Number(number) - 1]
    : hand.find(({ name }) => lettersOf(text).startsWith(lettersOf(name)));
  if (!card) return err(unexpected(line.trim(), `a card's number, from 1 to ${hand.length}`));

  const rest = number ? afterNumber : lettersOf(text).slice(lettersOf(card.name).length);
  if (rest === "") return ok({ kind: "play", card: card.id, state: null });
  // "in" may be Indiana, or only a word before the state.
  const state =
    [rest, rest.replace(/^(in|to|on) ?/, "")].map(parseState).find((parsed) => parsed.ok) ??
    parseState(rest.replace(/^(in|to|on) /, ""));
  return state.ok ? ok({ kind: "play", card: card.id, state: state.value }) : state;
}

const wordsFor = (move: ElectionMove, view: ElectionView): string[] =>
  match(move)
    .with({ kind: "party" }, ({ party }) => [party, `${party} party`])
    .with({ kind: "hairdo" }, ({ hairdo }) =>
      hairdo === "spikes" ? [hairdo, "porcupine"] : [hairdo],
    )
    .with({ kind: "answer" }, ({ choice }) =>
      view.question?.kind === "capital"
        ? [STATES[choice].capital ?? ""]
        : [STATES[choice].name, choice],
    )
    .otherwise(() => []);

function parseChoice(
  line: string,
  moves: readonly ElectionMove[],
  view: ElectionView,
): Parsed<ElectionMove> {
  const letters = lettersOf(line);
  const named = moves.find((move) =>
    wordsFor(move, view).some(
      (word) => lettersOf(word) === letters.replace(/^the(big|capitol)?/, ""),
    ),
  );
  const move = /^\d+\W*$/.test(tidy(line)) ? moves[Number(letters) - 1] : named;
  const words = moves.flatMap((one) => wordsFor(one, view)).map(tidy);
  return move ? ok(move) : err(unknownWord(line, `a number from 1 to ${moves.length}`, words));
}

export function formatElectionMove(move: ElectionMove, { offer }: Prompt<Election>): string {
  if (move.kind === "done") return "done";
  if (move.kind !== "play")
    return String(offer.moves.map(valueOfChoice).indexOf(valueOfChoice(move)) + 1);
  const cards = new Set(offer.moves.map((offered) => offered.kind === "play" && offered.card));
  return [[...cards].indexOf(move.card) + 1, move.state].filter(Boolean).join(" ");
}

const valueOfChoice = (move: ElectionMove): string => Object.values(move).sort().join();
