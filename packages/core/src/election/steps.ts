import { ask, type Ending, err, type Flow, ok, type Prompt, tell } from "../engine/index.ts";
import {
  type Candidate,
  HAIRDOS,
  type Hairdo,
  PARTIES,
  type Party,
  rivalOf,
  SEATS,
  type Seat,
} from "./candidate.ts";
import { flipsBetween } from "./leans.ts";
import { leansAfter } from "./race.ts";
import { resultOf } from "./tally.ts";
import type { Election, ElectionMove, Race } from "./types.ts";

/** A step takes the race, may ask the players things, and returns the race as it then stands. */
export type Step = Flow<Election, Race>;

export const offering = (
  id: string,
  seat: Seat,
  moves: readonly ElectionMove[],
): Prompt<Election> => ({
  id,
  seat,
  offer: { kind: "list", moves },
});

const withCandidate = (race: Race, seat: Seat, change: Partial<Candidate>): Race => ({
  ...race,
  candidates: { ...race.candidates, [seat]: { ...race.candidates[seat], ...change } },
});

function* chooseParty(race: Race, seat: Seat): Step {
  const free = PARTIES.filter((party) => party !== race.candidates[rivalOf(seat)].party);
  const party = yield* ask<Election, Party>({
    prompt: offering(
      "party",
      seat,
      free.map((party) => ({ kind: "party", party })),
    ),
    snapshot: race,
    accept(move) {
      if (move.kind !== "party") return err({ kind: "notAsked" });
      return free.includes(move.party) ? ok(move.party) : err({ kind: "partyTaken" });
    },
  });
  yield* tell<Election>({ kind: "partyChosen", seat, party });
  return withCandidate(race, seat, { party });
}

function* chooseHairdo(race: Race, seat: Seat): Step {
  const hairdo = yield* ask<Election, Hairdo>({
    prompt: offering(
      "hairdo",
      seat,
      HAIRDOS.map((hairdo) => ({ kind: "hairdo", hairdo })),
    ),
    snapshot: race,
    accept: (move) => (move.kind === "hairdo" ? ok(move.hairdo) : err({ kind: "notAsked" })),
  });
  yield* tell<Election>({ kind: "hairdoChosen", seat, hairdo });
  return withCandidate(race, seat, { hairdo });
}

/** Welcomes the players, and has each pick a party and a hairdo. */
export function* chooseCandidates(opened: Race): Step {
  let race = opened;
  yield* tell<Election>({ kind: "welcome" });
  for (const seat of SEATS) {
    race = yield* chooseParty(race, seat);
    race = yield* chooseHairdo(race, seat);
  }
  return race;
}

/** Begins a week. `turnsLeft` counts this one. */
export function* setTurnsLeft(race: Race, turnsLeft: number): Step {
  yield* tell<Election>({ kind: "weekBegan", turnsLeft });
  return { ...race, turnsLeft };
}

/** Shows everyone the cards played since the last news, and moves the map. */
export function* spreadNews(race: Race): Step {
  const { plans } = race;
  const leans = leansAfter(race.leans, plans);
  yield* tell<Election>({ kind: "news", plans, flips: flipsBetween(race.leans, leans) });
  return { ...race, leans, plans: [], news: plans };
}

/** Counts the votes as of the last news, and ends the game. */
export function* results(race: Race): Flow<Election, Ending<Election>> {
  const result = resultOf(race.leans);
  yield* tell<Election>({ kind: "results", result });
  return { outcome: { id: result.winner, ...result }, snapshot: { ...race, turnsLeft: 0, result } };
}
