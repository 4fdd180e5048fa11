import { SUITS, type Suit } from "@parlor/core/bridge";
import type { Holding } from "../holding.ts";
import { memo } from "../memo.ts";
import { ANYTHING, BLANK, bothOf, eitherOf, type Picture, type Range } from "../picture.ts";
import type { Scene } from "../types.ts";
import {
  HAND_MEASURES,
  JOINT_HAND_MEASURES,
  JOINT_SUIT_MEASURES,
  SUIT_MEASURES,
} from "./measures.ts";
import { type Binding, isSuitWord, SUIT_NAMES, suitFor } from "./suit-variables.ts";
import { type HandType, inWords, plainFact } from "./wording.ts";

/** A condition on a hand. The same one chooses a call, explains it and narrows a hidden hand. */
export interface Constraint {
  // Most constraints are only ever tested, so these two wait until they are asked for.
  picture(): Picture;
  ways(): readonly HandType[];
  holds(hand: Holding): boolean;
}

const NOTHING: Constraint = { picture: () => BLANK, ways: () => [[]], holds: () => true };
const YES: Range = { min: 1, max: 1 };

/** A term as it is written, waiting for its suits and its auction. */
type Term = (binding: Binding, scene: Scene) => Constraint;

/** Reads `5+ M, 8+ hcp or 6+ M; balanced`. A comma binds less than "or", and a semicolon least. */
export function constraintOf(text: string | undefined, binding: Binding, scene: Scene): Constraint {
  if (!text) return NOTHING;
  const clause = (terms: readonly Term[]): Constraint =>
    clauseOf(terms.map((term) => term(binding, scene)));
  return anyOf(handsIn(text).map((clauses) => allOf(clauses.map(clause))));
}

const termsIn = (clause: string): Term[] =>
  clause.split(" or ").map((term) => termOf(term.trim().split(/\s+/)));

const handsIn = memo((text: string): Term[][][] =>
  text.split(";").map((hand) => hand.split(",").map(termsIn)),
);

export const anyOf = (constraints: readonly Constraint[]): Constraint => ({
  picture: () => eitherOf(constraints.map(({ picture }) => picture())),
  ways: () => constraints.flatMap(({ ways }) => ways()),
  holds: (hand) => constraints.some((constraint) => constraint.holds(hand)),
});

/** Terms joined by "or" are said as one. */
function clauseOf(terms: readonly Constraint[]): Constraint {
  if (terms.length === 1 && terms[0]) return terms[0];
  const any = anyOf(terms);
  return { ...any, ways: () => said(inWords(any.ways(), " or ")) };
}

const allOf = (clauses: readonly Constraint[]): Constraint => ({
  picture: () => clauses.map(({ picture }) => picture()).reduce(bothOf, BLANK),
  ways: () => [clauses.flatMap(({ ways }) => ways().flat())],
  holds: (hand) => clauses.every((clause) => clause.holds(hand)),
});

const said = (words: string): HandType[] => [words ? [plainFact(words)] : []];

function termOf(words: readonly string[]): Term {
  const [first = "", second = "", third = ""] = words;
  if (first === "not") {
    const opposite = termOf(words.slice(1));
    return (binding, scene) => denial(opposite(binding, scene));
  }
  if (second === ">" || second === ">=")
    return (binding) => comparison(suitFor(first, binding), second, suitFor(third, binding));

  const range = rangeOf(first);
  const rest = range ? words.slice(1) : words;
  const suitWord = rest.find(isSuitWord);
  const name = rest.find((word) => word !== suitWord) ?? "length";
  return (binding, scene) =>
    measured(name, suitWord ? suitFor(suitWord, binding) : null, range ?? YES, scene);
}

const denial = ({ ways, holds }: Constraint): Constraint => ({
  picture: () => BLANK,
  ways: () => said(`not ${inWords(ways())}`.replace(/^not (.+) stopped$/, "$1 not stopped")),
  holds: (hand) => !holds(hand),
});

function comparison(longer: Suit, sign: string, shorter: Suit): Constraint {
  const how = sign === ">" ? "longer than" : "at least as long as";
  return {
    picture: () => BLANK,
    ways: () => said(`${SUIT_NAMES[longer]} ${how} ${SUIT_NAMES[shorter]}`),
    holds: ({ lengths }) => lengths[longer] >= lengths[shorter] + Number(sign === ">"),
  };
}

/** `5`, `5+` or `5-7`. */
export function rangeOf(word: string): Range | null {
  const [, min, plus, max] = /^([\d.]+)(?:(\+)|-([\d.]+))?$/.exec(word) ?? [];
  return min === undefined
    ? null
    : { min: Number(min), max: plus ? Number.POSITIVE_INFINITY : Number(max ?? min) };
}

function measured(name: string, suit: Suit | null, range: Range, scene: Scene): Constraint {
  const joint = (suit ? JOINT_SUIT_MEASURES : JOINT_HAND_MEASURES)[name];
  if (joint) {
    const partners = joint.partners(scene, suit ?? "S");
    return measured(
      joint.own,
      suit,
      { min: Math.max(0, range.min - partners), max: range.max - partners },
      scene,
    );
  }
  const measure = (suit ? SUIT_MEASURES : HAND_MEASURES)[name];
  if (!measure)
    throw new Error(`The system counts "${name}"${suit ? " in a suit" : ""}, which is no measure`);
  if (measure.isVacuous?.(scene)) return NOTHING;
  const count = measure.counter(suit ?? "S", scene);
  const isEmpty = range.min === 0 && range.max >= ANYTHING.max;
  return {
    picture: () => pictureOf(name, suit, range),
    ways: () => [
      isEmpty ? [] : [{ phrase: measure.words.replace("@", SUIT_NAMES[suit ?? "S"]), range }],
    ],
    holds(hand) {
      const counted = Number(count(hand));
      return counted >= range.min && counted <= range.max;
    },
  };
}

/** Points counted one way say roughly what they would be, counted another. */
function pictureOf(name: string, suit: Suit | null, { min, max }: Range): Picture {
  const about = (less: number, more: number): Range => ({
    min: Math.max(0, min - less),
    max: Math.min(ANYTHING.max, max + more),
  });
  const key = suit ? `${name} ${suit}` : name;
  const picture = new Map([[key, about(0, 0)]]);
  if (key === "hcp") picture.set("strength", about(0, 1)).set("high cards", about(0, 0));
  if (key === "points") picture.set("strength", about(0, 0)).set("high cards", about(1, 0));
  if (name === "support" || name === "playing")
    picture.set("strength", about(0, 0)).set("high cards", about(2, 0));
  if (key === "balanced" || key === "semibalanced") {
    for (const each of SUITS)
      picture.set(`length ${each}`, { min: 2, max: key === "balanced" ? 5 : 6 });
  }
  return picture;
}
