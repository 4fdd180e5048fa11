import { match } from "ts-pattern";
import type { Seat } from "./candidate.ts";
import type { Division, Region, State, StateCode, Water } from "./geography.ts";
import { type Leans, leaderOf, type Nudges } from "./leans.ts";
import { ALL_STATES, STATES } from "./states.ts";

/** A state with no more electors than this is small. */
export const SMALL_STATE = 4;

/** Some states. Where `code` is left out, it is the state that the player picks. */
export type Area =
  | { readonly kind: "state"; readonly code?: StateCode }
  | { readonly kind: "neighbours"; readonly code?: StateCode }
  | { readonly kind: "region"; readonly region: Region }
  | { readonly kind: "division"; readonly division: Division }
  | { readonly kind: "water"; readonly water: Water }
  | { readonly kind: "small" }
  | { readonly kind: "anywhere" };

export interface Effect {
  readonly area: Area;
  /** Toward the player, or away if negative. */
  readonly steps: number;
  /** The rival slips up, which is felt only in the states that lean their way. */
  readonly isGaffe?: boolean;
}

/** A campaign card. It is plain data, so a save carries its whole deck. */
export interface Card {
  readonly id: string;
  readonly name: string;
  readonly quip: string;
  /** The states to pick from, on a card that asks for one. */
  readonly pick?: Area;
  readonly effects: readonly Effect[];
  /** A question about the card's state. The right answer moves it one step more. */
  readonly question?: "capital" | "neighbour";
}

const where = (holds: (state: State) => boolean): StateCode[] =>
  ALL_STATES.filter(holds).map(({ code }) => code);

export const statesIn = (area: Area, picked: StateCode | null = null): readonly StateCode[] =>
  match(area)
    .with({ kind: "state" }, ({ code = picked }) => (code ? [code] : []))
    .with({ kind: "neighbours" }, ({ code = picked }) => (code ? STATES[code].neighbours : []))
    .with({ kind: "region" }, ({ region }) => where((state) => state.region === region))
    .with({ kind: "division" }, ({ division }) => where((state) => state.division === division))
    .with({ kind: "water" }, ({ water }) => where((state) => state.waters.includes(water)))
    .with({ kind: "small" }, () => where((state) => state.electors <= SMALL_STATE))
    .with({ kind: "anywhere" }, () => where(() => true))
    .exhaustive();

/** What the player may pick: a lone `null` for a card that asks for no state. */
export const picksFor = (card: Card): readonly (StateCode | null)[] =>
  card.pick ? statesIn(card.pick) : [null];

/** The state that a card's question is about. */
export function homeStateOf(card: Card, picked: StateCode | null): StateCode | null {
  const named = card.effects.flatMap(({ area }) =>
    "code" in area && area.code ? [area.code] : [],
  );
  return picked ?? named[0] ?? null;
}

/** What a card does on this map, before any bonus. */
export function nudgesOf(card: Card, picked: StateCode | null, leans: Leans, seat: Seat): Nudges {
  const nudges: Partial<Record<StateCode, number>> = {};
  for (const { area, steps, isGaffe } of card.effects) {
    for (const code of statesIn(area, picked)) {
      if (!isGaffe || leaderOf(leans[code]) !== seat) nudges[code] = (nudges[code] ?? 0) + steps;
    }
  }
  return nudges;
}
