import { err, ok, pickUp, type Result, seeded } from "@parlor/core";
import {
  type BySeat,
  type BySuit,
  bySeat,
  type Card,
  SEATS,
  type Seat,
  SUITS,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { bySuit, HAND_SIZE } from "@parlor/core/bridge/internal";
import { Compiler } from "./compile.ts";
import { Deck } from "./deck.ts";
import { bitOf } from "./holdings.ts";
import type { DealerScript, Expression, Operation } from "./script.ts";
import { hasShape, type ShapeSet, shapeKey, shapesOf } from "./shapes.ts";
import { USUAL_SCALES } from "./syntax/vocabulary.ts";

interface Bounds {
  min: number;
  max: number;
}

interface HandBounds {
  readonly lengths: BySuit<Bounds>;
  readonly hcp: Bounds;
  /** The cards that it must hold, as holdings. */
  readonly cards: Record<Suit, number>;
}

/** A script's condition, for deals that are made elsewhere. */
export interface Condition {
  /** What plainly follows from the condition, and all that the script predeals. */
  readonly limits: BySeat<Readonly<HandBounds>>;
  /** It takes each hand's holdings, and may throw a `ScriptFault`. */
  isMet(hands: BySeat<{ readonly cards: BySuit<number> }>): boolean;
}

const MOST_POINTS = 40;
const MIRRORED: Readonly<Record<string, string>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

function narrow(bounds: Bounds, operator: string, value: number): void {
  if ([">", ">=", "=="].includes(operator))
    bounds.min = Math.max(bounds.min, operator === ">" ? value + 1 : value);
  if (["<", "<=", "=="].includes(operator))
    bounds.max = Math.min(bounds.max, operator === "<" ? value - 1 : value);
}

function limitsOf({ condition, variables, scales, predeal }: DealerScript): Condition["limits"] {
  const limits = bySeat<HandBounds>(() => ({
    lengths: bySuit(() => ({ min: 0, max: HAND_SIZE })),
    hcp: { min: 0, max: MOST_POINTS },
    cards: { S: 0, H: 0, D: 0, C: 0 },
  }));
  const followed = new Set<Expression>();

  const resolved = (term: Expression): Expression =>
    term.kind === "variable" ? resolved(variables[term.index]?.value ?? term) : term;

  function compare(left: Expression, operator: string, right: Expression): void {
    if (left.kind !== "measure" || right.kind !== "number") return;
    const { lengths, hcp } = limits[left.seat];
    if (left.measure === "length" && left.suit) narrow(lengths[left.suit], operator, right.value);
    if (left.measure === "hcp" && !left.suit && String(scales.hcp) === String(USUAL_SCALES.hcp))
      narrow(hcp, operator, right.value);
  }

  function compareAlong(first: Expression, steps: readonly Operation[]): void {
    for (const [at, { operator, operand }] of steps.entries()) {
      const [left, right] = [resolved(steps[at - 1]?.operand ?? first), resolved(operand)];
      compare(left, operator, right);
      compare(right, MIRRORED[operator] ?? operator, left);
    }
  }

  function hold(seat: Seat, card: Card): void {
    limits[seat].cards[suitOf(card)] |= bitOf(card);
  }

  function shape(seat: Seat, set: ShapeSet): void {
    const shapes = shapesOf(HAND_SIZE).filter(([S, H, D]) => hasShape(set, shapeKey(S, H, D)));
    for (const [at, suit] of SUITS.entries()) {
      const lengths = shapes.map((one) => one[at] ?? 0);
      narrow(limits[seat].lengths[suit], ">=", Math.min(HAND_SIZE, ...lengths));
      narrow(limits[seat].lengths[suit], "<=", Math.max(0, ...lengths));
    }
  }

  function follow(term: Expression): void {
    if (followed.has(term)) return;
    followed.add(term);
    if (term.kind === "all") for (const part of term.terms) follow(resolved(part));
    else if (term.kind === "hascard") hold(term.seat, term.card);
    else if (term.kind === "shape") shape(term.seat, term.shapes);
    else if (term.kind === "range" || (term.kind === "chain" && term.steps.length === 1))
      compareAlong(term.first, term.steps);
  }

  if (condition) follow(resolved(condition));
  for (const seat of SEATS) {
    const { cards, lengths } = predeal[seat];
    for (const card of cards) hold(seat, card);
    for (const suit of SUITS) {
      const length = lengths[suit];
      if (length !== undefined) narrow(limits[seat].lengths[suit], "==", length);
    }
  }
  return limits;
}

/** The failure is a clause. The script's other commands are left to whoever deals. */
export function conditionOf(script: DealerScript): Result<Condition, string> {
  if (script.needsSolver) return err('"tricks" is supported only by "parlor bridge deal"');
  const dice = pickUp(seeded("condition"));
  const deck = new Deck(script.predeal, dice);
  const compiler = new Compiler(script, deck, dice);
  const value = script.condition ? compiler.compile(script.condition) : () => 1;
  if (compiler.isRandom) return err('"rnd" says nothing of the cards, and is not supported here');
  return ok({
    limits: limitsOf(script),
    isMet(hands) {
      deck.lay(hands);
      return value() !== 0;
    },
  });
}
