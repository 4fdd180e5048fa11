import {
  begin,
  type Dice,
  type Playthrough,
  pickUp,
  play,
  seeded,
  shuffle,
  type Vocabulary,
} from "@parlor/core";
import type { Request } from "../session/client.ts";
import { firstDifference } from "./json.ts";
import { breach, law } from "./law.ts";
import { playAtRandom } from "./random-play.ts";
import { transcriptOf } from "./transcript.ts";
import type { SecrecyTrial } from "./trial.ts";

/** The moments of each game at which every viewer is given a twin. */
const STOPS = 4;
/** Made-up moves tried at each, for their refusals. */
const STRAYS = 12;

/**
 * Plays seeded random games in rooms, each beside a twin, and rejects with the first place where a
 * viewer can tell the two apart: in a view, an event, a prompt, a hint, a refusal or any other answer.
 */
export async function checkSecrecy<T extends Vocabulary, State>(
  trial: SecrecyTrial<T, State>,
  games = 20,
): Promise<void> {
  for (let number = 0; number < games; number++) {
    const seed = `secrecy ${number}`;
    const options = trial.options[number % trial.options.length];
    const dice = pickUp(seeded(`${seed} moves`));
    try {
      const moments = momentsOf(trial, begin({ game: trial.game, options, seed }), dice);
      for (const moment of shuffle(dice, moments).slice(0, STOPS)) {
        for (const seat of viewersOf(trial, options)) await checkTwin(trial, moment, seat, dice);
      }
    } catch (error) {
      throw breach(trial.game.id, seed, error);
    }
  }
}

function momentsOf<T extends Vocabulary, State>(
  trial: SecrecyTrial<T, State>,
  start: Playthrough<T, State>,
  dice: Dice,
): Playthrough<T, State>[] {
  const moments = [start];
  for (let now = start; now.turns.length < trial.moveLimit; moments.push(now)) {
    const prompt = trial.game.prompt(now.state);
    if (!prompt) break;
    now = playAtRandom(trial, now, prompt, dice);
  }
  return moments;
}

/** People who share a screen have no secrets from it. */
function viewersOf<T extends Vocabulary, State>(
  { game, box }: SecrecyTrial<T, State>,
  options: T["options"],
): (T["seat"] | null)[] {
  const people = box.people(options);
  const isApart = people.length === 1 || box.hasSeparateScreens?.(options);
  return [...(isApart ? people : []), ...(game.spectatorView ? [null] : [])];
}

async function checkTwin<T extends Vocabulary, State>(
  trial: SecrecyTrial<T, State>,
  real: Playthrough<T, State>,
  seat: T["seat"] | null,
  dice: Dice,
): Promise<void> {
  const twin = trial.twin(real, seat, dice);
  const requests: Request<T>[] = [
    { kind: "recap" },
    { kind: "hint" },
    { kind: "export" },
    ...["/help", ...(trial.inquiries ?? [])].map((line) => ({ kind: "line", line }) as const),
    ...straysFor(trial, [real, twin], seat, dice).map((move) => ({ kind: "move", move }) as const),
  ];
  const place = firstDifference(
    await transcriptOf<T>(trial.box, real, seat, requests),
    await transcriptOf<T>(trial.box, twin, seat, requests),
  );
  const who = `${seat ?? "a spectator"} after ${real.turns.length} moves`;
  law(!place, `what is sent keeps secrets: ${who} can tell twins apart by ${place?.join(".")}`);
}

/** Leaves out moves that both games would take, since a move may rightly bring a secret to light. */
function straysFor<T extends Vocabulary, State>(
  trial: SecrecyTrial<T, State>,
  twins: readonly [Playthrough<T, State>, Playthrough<T, State>],
  seat: T["seat"] | null,
  dice: Dice,
): T["move"][] {
  const prompt = trial.game.prompt(twins[0].state);
  if (!prompt) return [];
  return Array.from({ length: STRAYS }, () => trial.anyMove(dice, prompt)).filter(
    (move) => prompt.seat !== seat || !twins.every((one) => play(one, move).ok),
  );
}
