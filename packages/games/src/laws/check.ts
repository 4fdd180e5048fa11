import {
  begin,
  type Dice,
  fromSave,
  movesOf,
  type Playthrough,
  type Prompt,
  pickUp,
  redo,
  seeded,
  shuffle,
  toSave,
  undo,
  type Vocabulary,
} from "@parlor/core";
import { formatSave, parseSave } from "@parlor/parsers";
import { checkSave } from "../restore.ts";
import { fingerprint, isJson, isSameJson } from "./json.ts";
import { breach, law } from "./law.ts";
import { playAtRandom } from "./random-play.ts";
import type { Trial } from "./trial.ts";

/** Offered moves, and stray ones, tried at each prompt. */
const PROBES = 3;
/** Stands for the end of a range that has none. */
const FAR = 1e6;

/** Plays seeded random games, and throws an error that names the first law broken and its seed. */
export function checkLaws<T extends Vocabulary, State>(trial: Trial<T, State>, games = 20): void {
  for (let number = 0; number < games; number++) {
    const seed = `laws ${number}`;
    const options = trial.options[number % trial.options.length];
    try {
      checkGame(trial, begin({ game: trial.game, options, seed }), pickUp(seeded(`${seed} moves`)));
    } catch (error) {
      throw breach(trial.game.id, seed, error);
    }
  }
}

function checkGame<T extends Vocabulary, State>(
  trial: Trial<T, State>,
  start: Playthrough<T, State>,
  dice: Dice,
): void {
  const { game } = trial;
  const past: { readonly state: State; readonly print: string }[] = [];
  let playthrough = start;
  for (;;) {
    const { state } = playthrough;
    const prompt = game.prompt(state);
    past.push({ state, print: JSON.stringify(state) });
    law(isJson(state) && isJson(playthrough.events), "states and events are plain JSON");
    law(!prompt !== !game.outcome(state), "there is a prompt or an outcome, never both");
    checkSecrets(trial, state, dice);
    if (!prompt) break;
    if (playthrough.turns.length === trial.moveLimit) {
      law(trial.isEndless, "a bounded game ends");
      break;
    }
    // Moving first leaves the probes a state that has been moved from once already.
    playthrough = playAtRandom(trial, playthrough, prompt, dice);
    checkOffer(trial, state, prompt, dice);
    checkRange(trial, state, prompt);
  }
  law(
    past.every(({ state, print }) => JSON.stringify(state) === print),
    "earlier states are untouched",
  );
  checkSaves(trial, playthrough);
  checkUndo(playthrough, past.at(-2)?.state);
}

function checkOffer<T extends Vocabulary, State>(
  trial: Trial<T, State>,
  state: State,
  prompt: Prompt<T>,
  dice: Dice,
): void {
  const { kind } = prompt.offer;
  const moves = [...prompt.offer.moves, ...(prompt.also ?? [])];
  const isOffered = (move: T["move"]): boolean =>
    moves.map(fingerprint).includes(fingerprint(move)) ||
    (trial.isSynonym?.(move, prompt) ?? false);
  // A flow must replay itself after each move that it accepts, so the likely refusals come first.
  for (let probe = 0; probe < PROBES; probe++) {
    const stray = trial.anyMove(dice, prompt);
    const verdict = trial.game.apply(state, stray);
    if (!verdict.ok) law(verdict.error && isJson(verdict.error), "a refusal has a reason");
    else if (kind === "list")
      law(isOffered(stray), `moves not on offer are refused: ${fingerprint(stray)}`);
  }
  for (const move of shuffle(dice, moves).slice(0, PROBES)) {
    law(trial.game.apply(state, move).ok, "offered moves are accepted");
  }
}

function checkRange<T extends Vocabulary, State>(
  trial: Trial<T, State>,
  state: State,
  prompt: Prompt<T>,
): void {
  const { offer } = prompt;
  if (offer.kind !== "range") return;
  const isAccepted = (number: number): boolean => {
    law(trial.moveFor, "a trial turns a number into a move");
    return trial.game.apply(state, trial.moveFor(number, prompt)).ok;
  };
  law(isAccepted(offer.min ?? -FAR) && isAccepted(offer.max ?? FAR), "a range's ends are accepted");
  law(offer.min === null || !isAccepted(offer.min - 1), "numbers below a range are refused");
  law(offer.max === null || !isAccepted(offer.max + 1), "numbers above a range are refused");
}

function checkSecrets<T extends Vocabulary, State>(
  { game, secrets }: Trial<T, State>,
  state: State,
  dice: Dice,
): void {
  if (!secrets) return;
  for (const seat of secrets.seats) {
    const seenIn = (world: State): unknown => {
      const prompt = game.prompt(world);
      return [game.view(world, seat), prompt?.seat === seat ? prompt : null];
    };
    const disguised = secrets.disguise(state, seat, dice);
    law(isSameJson(seenIn(disguised), seenIn(state)), "views keep secrets");
    const [watched, watchedInDisguise] = [state, disguised].map((one) => game.spectatorView?.(one));
    law(isSameJson(watched, watchedInDisguise), "a spectator's view keeps every seat's secrets");
  }
}

function checkSaves<T extends Vocabulary, State>(
  { game, shapes }: Trial<T, State>,
  playthrough: Playthrough<T, State>,
): void {
  const parsed = parseSave(formatSave(toSave(playthrough)));
  const checked = parsed.ok ? checkSave(shapes, parsed.value) : parsed;
  law(checked.ok, "a save can be read back");
  const loaded = fromSave(game, checked.value);
  const isSame = loaded.ok && isSameJson(loaded.value.state, playthrough.state);
  law(isSame, "replay and saves reproduce the state");
}

function checkUndo<T extends Vocabulary, State>(
  playthrough: Playthrough<T, State>,
  previous: State | undefined,
): void {
  const undone = undo(playthrough);
  if (!undone) return;
  law(isSameJson(undone.state, previous), "undo returns to the previous state");
  const redone = redo(undone);
  const whole = (one: Playthrough<T, State>): unknown => [one.state, movesOf(one)];
  law(redone && isSameJson(whole(redone), whole(playthrough)), "redo returns to where undo began");
}
