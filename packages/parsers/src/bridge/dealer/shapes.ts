import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { mistakeAt, notThe, type Tokens } from "./syntax/tokens.ts";

/** The lengths of spades, hearts, diamonds and clubs. */
export type Shape = readonly [number, number, number, number];

/** The clubs follow from the other three. */
export const shapeKey = (spades: number, hearts: number, diamonds: number): number =>
  (spades << 8) | (hearts << 4) | diamonds;

/** A bit for each key, 32 to a number. */
export type ShapeSet = readonly number[];

const NO_SHAPES: ShapeSet = Array<number>(128).fill(0);

export const hasShape = (set: ShapeSet, key: number): number =>
  ((set[key >> 5] ?? 0) >> (key & 31)) & 1;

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

/** Few patterns fit any hand, and a long script repeats them. */
const setsByPattern = new Map<string, ShapeSet>();

/** The shapes that fit a pattern such as `54xx`, or `null` if none does. */
export function shapesLike(pattern: string, isAnyOrder: boolean): ShapeSet | null {
  const name = `${isAnyOrder} ${pattern}`;
  const known = setsByPattern.get(name);
  if (known) return known;
  const fits = isAnyOrder ? fitsInAnyOrder : fitsInOrder;
  const shapes = shapesOf(HAND_SIZE).filter((shape) => fits(shape, [...pattern]));
  if (shapes.length === 0) return null;
  const set = [...NO_SHAPES];
  for (const [spades, hearts, diamonds] of shapes) {
    const key = shapeKey(spades, hearts, diamonds);
    set[key >> 5] = (set[key >> 5] ?? 0) | (1 << (key & 31));
  }
  setsByPattern.set(name, set);
  return set;
}

function readPattern(tokens: Tokens): ShapeSet {
  const hasAny = tokens.skip("any");
  const token = tokens.next();
  const [, joinedAny, pattern] = /^(any)?([\dx]{4})$/.exec(token.key) ?? [];
  if (!pattern) throw notThe("a shape such as 5431 or 55xx", token);
  const set = shapesLike(pattern, hasAny || joinedAny !== undefined);
  if (set) return set;
  const message = `no hand has the shape ${pattern}; the lengths must add up to 13`;
  throw mistakeAt(token, "a possible shape", message);
}

/** Reads a list such as `any 4333 + 54xx - any 0xxx`, from left to right. A comma adds, and so does no sign. */
export function readShapes(tokens: Tokens): ShapeSet {
  let allowed = NO_SHAPES;
  do {
    const isAdding = tokens.peek().key !== "-";
    tokens.skip("+", ",", "-");
    const named = readPattern(tokens);
    allowed = allowed.map((bits, at) =>
      isAdding ? bits | (named[at] ?? 0) : bits & ~(named[at] ?? 0),
    );
  } while (/^(?:[-+,]|any.*|[\dx]+)$/.test(tokens.peek().key));
  return allowed;
}
