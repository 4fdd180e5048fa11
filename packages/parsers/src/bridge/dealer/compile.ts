import type { Dice } from "@parlor/core";
import {
  type Deal,
  duplicateScore,
  imps,
  RANKS,
  rankOf,
  SEATS,
  type Seat,
  type Strain,
  SUITS,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import type { Deck } from "./deck.ts";
import { tableOf } from "./holdings.ts";
import { allOf, anyOf, chained, ranged, ScriptFault, type Value } from "./operators.ts";
import type { DealerScript, Expression, Measure } from "./script.ts";
import { hasShape, type ShapeSet, shapeKey, shapesLike } from "./shapes.ts";

/** Declarer's tricks at double dummy. */
export type TrickCounter = (deal: Deal, declarer: Seat, strain: Strain) => number;

/** The Laws' scale goes in tens. As in `dealer`, a difference between two steps takes the higher. */
const impsOf = (difference: number): number =>
  imps(Math.sign(difference) * 10 * Math.ceil(Math.abs(difference) / 10));

/** Turns a script's expressions into closures that read the deal on one deck. */
export class Compiler {
  /** How often its closures have called the solver. */
  solves = 0;
  /** Whether anything that it has compiled calls `rnd`. */
  isRandom = false;
  /** What `rnd` draws from. */
  dice: Dice;
  private readonly script: DealerScript;
  private readonly deck: Deck;
  private readonly countTricks: TrickCounter | undefined;
  private readonly variables: Value[] = [];
  private readonly solved = new Map<string, Value>();

  constructor(script: DealerScript, deck: Deck, dice: Dice, countTricks?: TrickCounter) {
    this.dice = dice;
    this.script = script;
    this.deck = deck;
    this.countTricks = countTricks;
    for (const { value, isRandom } of script.variables) {
      const compute = this.compile(value);
      this.variables.push(isRandom ? compute : this.onceADeal(compute));
    }
  }

  compile(expression: Expression): Value {
    switch (expression.kind) {
      case "number": {
        const { value } = expression;
        return () => value;
      }
      case "variable": {
        const value = this.variables[expression.index];
        if (!value) throw new Error("A variable is used before it is defined");
        return value;
      }
      case "not": {
        const operand = this.compile(expression.operand);
        return () => (operand() === 0 ? 1 : 0);
      }
      case "negative": {
        const operand = this.compile(expression.operand);
        return () => -operand() | 0;
      }
      case "imps": {
        const difference = this.compile(expression.operand);
        return () => impsOf(difference());
      }
      case "rnd": {
        this.isRandom = true;
        const bound = this.compile(expression.operand);
        return () => (bound() * this.dice.draw()) | 0;
      }
      case "all":
        return allOf(expression.terms.map((term) => this.compile(term)));
      case "any":
        return anyOf(expression.terms.map((term) => this.compile(term)));
      case "chain":
      case "range": {
        const join = expression.kind === "chain" ? chained : ranged;
        return join(this.compile(expression.first), expression.steps, ({ operand }) =>
          this.compile(operand),
        );
      }
      case "choice": {
        const test = this.compile(expression.test);
        const ifTrue = this.compile(expression.ifTrue);
        const ifFalse = this.compile(expression.ifFalse);
        return () => (test() !== 0 ? ifTrue() : ifFalse());
      }
      case "measure":
        return this.measure(expression.measure, expression.seat, expression.suit);
      case "shape":
        return this.shape(expression.seat, expression.shapes);
      case "hascard":
        return this.hasCard(expression);
      case "tricks":
        return this.tricks(expression.declarer, expression.strain);
      case "score":
        return this.score(expression);
    }
  }

  /** Without this, variables that each use the last one twice would double the work each time. */
  private onceADeal(compute: Value): Value {
    const { deck } = this;
    let shuffle = 0;
    let value = 0;
    return () => {
      if (shuffle !== deck.shuffles) {
        value = compute();
        shuffle = deck.shuffles;
      }
      return value;
    };
  }

  private measure(measure: Measure, name: Seat, suit: Suit | null): Value {
    const { deck } = this;
    const { holdings } = deck;
    const table = tableOf(measure, this.script.scales);
    const seat = SEATS.indexOf(name);
    if (suit) {
      const at = 4 * seat + SUITS.indexOf(suit);
      return () => {
        deck.dealTo(seat);
        return table[holdings[at] ?? 0] ?? 0;
      };
    }
    const total = (): number => {
      deck.dealTo(seat);
      let sum = 0;
      for (let at = 4 * seat; at < 4 * seat + 4; at++) sum += table[holdings[at] ?? 0] ?? 0;
      return sum;
    };
    if (measure !== "cccc") return total;
    // The first point for shortness does not count, and a hand with none loses half a point.
    const isFlat = this.shape(name, shapesLike("4333", true) ?? []);
    return () => total() - (isFlat() ? 50 : 100);
  }

  private shape(name: Seat, shapes: ShapeSet): Value {
    const { deck } = this;
    const { holdings } = deck;
    const lengths = tableOf("length", this.script.scales);
    const seat = SEATS.indexOf(name);
    const lengthIn = (suit: number): number => lengths[holdings[4 * seat + suit] ?? 0] ?? 0;
    return () => {
      deck.dealTo(seat);
      return hasShape(shapes, shapeKey(lengthIn(0), lengthIn(1), lengthIn(2)));
    };
  }

  private hasCard({ seat: name, card }: Extract<Expression, { kind: "hascard" }>): Value {
    const { deck } = this;
    const { holdings } = deck;
    const seat = SEATS.indexOf(name);
    const at = 4 * seat + SUITS.indexOf(suitOf(card));
    const rank = RANKS.indexOf(rankOf(card));
    return () => {
      deck.dealTo(seat);
      return ((holdings[at] ?? 0) >> rank) & 1;
    };
  }

  private tricks(declarer: Seat, strain: Strain): Value {
    const value =
      this.solved.get(declarer + strain) ??
      this.onceADeal(() => {
        if (!this.countTricks)
          throw new ScriptFault('"tricks" is supported only by the command "parlor bridge deal"');
        this.solves++;
        return this.countTricks(this.deck.toDeal(), declarer, strain);
      });
    this.solved.set(declarer + strain, value);
    return value;
  }

  private score(call: Extract<Expression, { kind: "score" }>): Value {
    const tricks = this.compile(call.tricks);
    return () => {
      const taken = tricks();
      if (taken >= 0 && taken <= HAND_SIZE)
        return duplicateScore(call.bid, taken, call.isVulnerable);
      throw new ScriptFault(`line ${call.line} scores ${taken} tricks, but a deal has 0 to 13`);
    };
  }
}
