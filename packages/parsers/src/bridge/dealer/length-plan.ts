import type { Dice } from "@parlor/core";
import { SEATS, type Seat, SUITS, suitOf } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import type { Predeal } from "./script.ts";
import { type Shape, shapesOf } from "./shapes.ts";

/** The shapes that a seat's further cards may have, given what is left of each suit. */
interface Fork {
  /** In proportion to the deals that lie beyond. */
  readonly ways: number;
  readonly branches: readonly Branch[];
}

interface Branch {
  readonly shape: Shape;
  readonly ways: number;
  readonly next: Fork;
}

const LAST_FORK: Fork = { ways: 1, branches: [] };

function choose(count: number, chosen: number): number {
  let ways = 1;
  for (let taken = 0; taken < chosen; taken++) ways = (ways * (count - taken)) / (taken + 1);
  return ways;
}

/**
 * Picks shapes for the seats whose suit lengths are predealt. Each shape is weighed by the deals
 * that have it: handing out the named suits first and the rest at random would favour some deals.
 */
export class LengthPlan {
  readonly seats: readonly Seat[];
  private readonly shapes: readonly (readonly Shape[])[];
  private readonly forks = new Map<string, Fork>();
  private readonly start: Fork;

  constructor(predeal: Predeal) {
    const held = (seats: readonly Seat[]): number[] => {
      const suits = seats.flatMap((seat) => predeal[seat].cards).map(suitOf);
      return SUITS.map((suit) => suits.filter((one) => one === suit).length);
    };
    this.seats = SEATS.filter((seat) => Object.keys(predeal[seat].lengths).length > 0);
    this.shapes = this.seats.map((seat) => {
      const { cards, lengths } = predeal[seat];
      const given = held([seat]);
      return shapesOf(HAND_SIZE - cards.length).filter((shape) =>
        SUITS.every((suit, at) => {
          const length = (shape[at] ?? 0) + (given[at] ?? 0);
          return (lengths[suit] ?? length) === length;
        }),
      );
    });
    const left = held(SEATS).map((count) => HAND_SIZE - count);
    this.start = this.forkAt(0, left);
  }

  get isPossible(): boolean {
    return this.start.ways > 0;
  }

  /** For each of `seats`, how many more cards it gets in each suit. */
  pick(dice: Dice): Shape[] {
    const picked: Shape[] = [];
    for (let fork = this.start; fork !== LAST_FORK; ) {
      let rest = dice.draw() * fork.ways;
      const branch =
        fork.branches.find(({ ways }) => {
          rest -= ways;
          return rest < 0;
        }) ?? fork.branches.at(-1);
      if (!branch) throw new Error("The predealt lengths are impossible");
      picked.push(branch.shape);
      fork = branch.next;
    }
    return picked;
  }

  private forkAt(turn: number, left: readonly number[]): Fork {
    const shapes = this.shapes[turn];
    if (!shapes) return LAST_FORK;
    const key = `${turn} ${left}`;
    const known = this.forks.get(key);
    if (known) return known;

    const branches: Branch[] = [];
    for (const shape of shapes) {
      const after = left.map((count, suit) => count - (shape[suit] ?? 0));
      if (after.some((count) => count < 0)) continue;
      const next = this.forkAt(turn + 1, after);
      const hands = left.reduce((ways, count, suit) => ways * choose(count, shape[suit] ?? 0), 1);
      if (next.ways > 0) branches.push({ shape, ways: hands * next.ways, next });
    }
    const fork = { ways: branches.reduce((sum, { ways }) => sum + ways, 0), branches };
    this.forks.set(key, fork);
    return fork;
  }
}
