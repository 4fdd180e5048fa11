// What the engine adds to a game's bare rules, and whether a move gets dearer as the game goes on.
import { begin, type Game, pickUp, play, seeded, unwrap } from "parlor/core";
import { spoofFlow } from "../examples/spoof/flow.ts";
import { spoofReducer } from "../examples/spoof/reducer.ts";
import { checkGuess, deal, NO_SCORE, type Spoof, scoreAfter } from "../examples/spoof/rules.ts";
import { median, printTable, secondsFor, whole } from "./measure.ts";

const GAMES = 200;
/** One move is too short to time, so each figure is for the hundred moves that start there. */
const WINDOW = 100;
const EARLY = 10;
const LATE = 10_000;

/** Starts a game, and gives a function that makes its next move. */
type Form = (seed: string) => (guess: number) => void;

const bare: Form = (seed) => {
  const dice = pickUp(seeded(seed));
  let round = deal(dice, 1, NO_SCORE);
  return (guess) => {
    unwrap(checkGuess(round, guess));
    round =
      round.called === null
        ? { ...round, called: guess }
        : deal(dice, round.number + 1, scoreAfter(round, guess));
  };
};

const onEngine =
  (game: Game<Spoof>): Form =>
  (seed) => {
    let playthrough = begin({ game, options: { rounds: LATE }, seed });
    return (guess) => {
      playthrough = unwrap(play(playthrough, { guess }));
    };
  };

function timeGame(form: Form, seed: string): { early: number; late: number } {
  const move = form(seed);
  const makeMoves = (count: number): void => {
    for (let made = 0; made < count; made++) move(2 + (made % 2));
  };
  makeMoves(EARLY);
  const early = secondsFor(() => makeMoves(WINDOW)) / WINDOW;
  makeMoves(LATE - EARLY - WINDOW);
  return { early, late: secondsFor(() => makeMoves(WINDOW)) / WINDOW };
}

const forms = Object.entries({
  "Bare rules": bare,
  Reducer: onEngine(spoofReducer),
  Flow: onEngine(spoofFlow),
});
const runs = Array.from({ length: GAMES }, (_, game) =>
  forms.map(([, form]) => timeGame(form, String(game))),
);
const cost = (form: number, when: "early" | "late"): number =>
  median(runs.map((run) => run[form]?.[when] ?? Number.NaN));

printTable(`Spoof, median of ${GAMES} interleaved games`, [
  ["Form", "Moves a second", "Cost against bare rules", "Move 10,000 against move 10"],
  ...forms.map(([name], form) => [
    name,
    whole(1 / cost(form, "late")),
    (cost(form, "late") / cost(0, "late")).toFixed(1),
    (cost(form, "late") / cost(form, "early")).toFixed(2),
  ]),
]);
