import { HAND_SIZE } from "@parlor/core/bridge";
import { mistakeAt, notThe, type Token, type Tokens } from "./tokens.ts";

/** The lengths of spades, hearts, diamonds and clubs. */
export type Shape = readonly [number, number, number, number];

/** The clubs follow from the other three. */
export const shapeKey = (spades: number, hearts: number, diamonds: number): number =>
  (spades << 8) | (hearts << 4) | diamonds;

export const SHAPE_KEYS: number = 1 << 12;

/** Every way to spread so many cards over the suits: 560 for a whole hand. */
export function shapesOf(cards: number): Shape[] {
  const shapes: Shape[] = [];
  for (let spades = 0; spades <= cards; spades++) {
    for (let hearts = 0; spades + hearts <= cards; hearts++) {
      for (let diamonds = 0; spades + hearts + diamonds <= cards; diamonds++)
        shapes.push([spades, hearts, diamonds, cards - spades - hearts - diamonds]);
    }
  }
  return shapes;
}

const fitsInOrder = (shape: Shape, pattern: readonly string[]): boolean =>
  pattern.every((length, suit) => length === "x" || Number(length) === shape[suit]);

function fitsInAnyOrder(shape: Shape, pattern: readonly string[]): boolean {
  const unmatched = [...shape];
  return pattern.every((length) => {
    if (length === "x") return true;
    const suit = unmatched.indexOf(Number(length));
    unmatched[suit] = Number.NaN;
    return suit >= 0;
  });
}

/** There are few patterns that fit any hand, and a long script repeats them. */
const keysByPattern = new Map<string, readonly number[]>();

function keysOf(token: Token, isAnyOrder: boolean): readonly number[] {
  if (!/^[\dx]{4}$/.test(token.key)) throw notThe("a shape such as 5431 or 55xx", token);
  const name = `${isAnyOrder} ${token.key}`;
  const known = keysByPattern.get(name);
  if (known) return known;
  const fits = isAnyOrder ? fitsInAnyOrder : fitsInOrder;
  const pattern = [...token.key];
  const keys = shapesOf(HAND_SIZE)
    .filter((shape) => fits(shape, pattern))
    .map(([spades, hearts, diamonds]) => shapeKey(spades, hearts, diamonds));
  if (keys.length === 0) {
    const message = `no hand has the shape ${token.text}; the lengths must add up to 13`;
    throw mistakeAt(token, "a possible shape", message);
  }
  keysByPattern.set(name, keys);
  return keys;
}

/** Reads a list such as `any 4333 + 54xx - any 0xxx`, from left to right. A comma adds, too. */
export function readShapes(tokens: Tokens): number[] {
  const allowed = new Set<number>();
  let isAdding = true;
  do {
    const isAnyOrder = tokens.skip("any") || /^any[\dx]{4}$/.test(tokens.peek().key);
    const token = tokens.next();
    for (const key of keysOf({ ...token, key: token.key.replace(/^any/, "") }, isAnyOrder)) {
      if (isAdding) allowed.add(key);
      else allowed.delete(key);
    }
    isAdding = tokens.peek().key !== "-";
  } while (tokens.skip("+", ",", "-"));
  return [...allowed];
}
