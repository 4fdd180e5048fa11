import {
  begin,
  type Dice,
  fromSave,
  movesOf,
  type Playthrough,
  type Prompt,
  pick,
  pickUp,
  play,
  redo,
  seeded,
  toSave,
  undo,
  type Vocabulary,
} from "@parlor/core";
import { reasonFor } from "@parlor/core/internal";
import { formatSave, parseSave } from "@parlor/parsers";
import { checkSave } from "../restore.ts";
import type { Trial } from "./trial.ts";

/** Tries at a legal move before a game counts as stuck. */
const PATIENCE = 200;
/** Offered moves, and stray ones, tried at each prompt. */
const PROBES = 3;
/** Stands for the end of a range that has none. */
const FAR = 1e6;

/** Equal for equal JSON, whatever the order of its keys. */
const fingerprint = (value: unknown): string =>
  JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item !== "object" || item === null || Array.isArray(item)) return item;
    return Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

function isJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object") return typeof value === "string" || typeof value === "boolean";
  if (value === null) return true;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value).every(isJson);
}

function law(holds: unknown, name: string): asserts holds {
  if (!holds) throw new Error(name);
}

/** Plays seeded random games, and throws an error that names the first law broken and its seed. */
export function checkLaws<T extends Vocabulary, State>(trial: Trial<T, State>, games = 20): void {
  for (let number = 0; number < games; number++) {
    const seed = `laws ${number}`;
    const options = trial.options[number % trial.options.length];
    try {
      checkGame(trial, begin({ game: trial.game, options, seed }), pickUp(seeded(`${seed} moves`)));
    } catch (error) {
      throw new Error(`${trial.game.id}, seed "${seed}": ${reasonFor(error)}`, { cause: error });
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
    past.push({ state, print: fingerprint(state) });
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
    past.every(({ state, print }) => fingerprint(state) === print),
    "earlier states are untouched",
  );
  checkSaves(trial, playthrough);
  checkUndo(playthrough, past.at(-2)?.print);
}

function playAtRandom<T extends Vocabulary, State>(
  trial: Trial<T, State>,
  playthrough: Playthrough<T, State>,
  prompt: Prompt<T>,
  dice: Dice,
): Playthrough<T, State> {
  const { kind } = prompt.offer;
  const moves = prompt.also?.length && dice.draw() < 0.1 ? prompt.also : prompt.offer.moves;
  law(kind !== "list" || moves.length > 0, "random play never sticks");
  for (let tries = 0; tries < PATIENCE; tries++) {
    const isListed = kind === "list" || (moves.length > 0 && dice.draw() < 0.5);
    const next = play(playthrough, isListed ? pick(dice, moves) : trial.anyMove(dice, prompt));
    if (next.ok) return next.value;
    law(!isListed, "offered moves are accepted");
  }
  throw new Error("random play never sticks");
}

function checkOffer<T extends Vocabulary, State>(
  trial: Trial<T, State>,
  state: State,
  prompt: Prompt<T>,
  dice: Dice,
): void {
  const { kind } = prompt.offer;
  const moves = [...prompt.offer.moves, ...(prompt.also ?? [])];
  const offered = new Set(moves.map(fingerprint));
  for (let probe = 0; probe < PROBES; probe++) {
    if (moves.length > 0) {
      law(trial.game.apply(state, pick(dice, moves)).ok, "offered moves are accepted");
    }
    const stray = trial.anyMove(dice, prompt);
    const verdict = trial.game.apply(state, stray);
    const mayPass =
      kind !== "list" || offered.has(fingerprint(stray)) || trial.isSynonym?.(stray, prompt);
    law(!verdict.ok || mayPass, `moves not on offer are refused: ${fingerprint(stray)}`);
    law(verdict.ok || (verdict.error && isJson(verdict.error)), "a refusal has a reason");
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
    const seenIn = (world: State): string => {
      const prompt = game.prompt(world);
      return fingerprint([game.view(world, seat), prompt?.seat === seat ? prompt : null]);
    };
    const disguised = secrets.disguise(state, seat, dice);
    law(seenIn(disguised) === seenIn(state), "views keep secrets");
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
  const isSame = loaded.ok && fingerprint(loaded.value.state) === fingerprint(playthrough.state);
  law(isSame, "replay and saves reproduce the state");
}

function checkUndo<T extends Vocabulary, State>(
  playthrough: Playthrough<T, State>,
  previous: string | undefined,
): void {
  const undone = undo(playthrough);
  if (!undone) return;
  law(fingerprint(undone.state) === previous, "undo returns to the previous state");
  const redone = redo(undone);
  const whole = (one: Playthrough<T, State>): string => fingerprint([one.state, movesOf(one)]);
  law(redone && whole(redone) === whole(playthrough), "redo returns to where undo began");
}
