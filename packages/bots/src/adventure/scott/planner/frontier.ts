import { Heap } from "../../search/heap.ts";
import { mix } from "./summary.ts";

/** What decides how soon a deed is tried. */
export interface Standing {
  /** How far from a win it leaves the game, by each of several measures. */
  readonly levels: readonly number[];
  /** Turns taken, with some allowance for those to come. */
  readonly turns: number;
  /** What is so after it that was not at the start. */
  readonly facts: Int32Array;
  /** What it changes, and where, if that matters. */
  readonly changes: readonly number[];
}

interface Level {
  readonly level: number;
  readonly heap: Heap;
}

const TABLE_BITS = 22;
const PER_STALENESS = 2 ** 14;
const MOST_COUNTED = 255;
/** How strongly the nearer levels are preferred, and those with something fresh to try. */
const BIAS = { nearer: 2.3, fresher: 1.5 };

/**
 * The deeds that wait to be tried. The measures take turns to draw a level, most often a near one,
 * but any now and then, which finds a way round an early mistake. Within a level, a deed comes first
 * if it makes true a fact that nothing tried there has, and next if it does so for a pair of facts.
 */
export class Frontier<Waiting extends Standing> {
  readonly #waiting: (Waiting | null)[] = [];
  /** For each measure, nearest first. */
  readonly #levels: Level[][] = [];
  readonly #timesTried = new Uint8Array(1 << TABLE_BITS);
  readonly #random: () => number;
  /** The measures by which a new nearest level has just been reached, to be followed up at once. */
  readonly #advanced = new Set<number>();
  #turn = 0;

  constructor(random: () => number) {
    this.#random = random;
  }

  add(waiting: Waiting): void {
    const id = this.#waiting.push(waiting) - 1;
    for (const [measure, level] of waiting.levels.entries())
      this.#heapOf(measure, level).push(id, waiting.turns);
  }

  take(): Waiting | null {
    const measures = this.#levels.length;
    for (let tries = 0; tries <= 2 * measures; tries++) {
      const [advanced] = this.#advanced;
      const measure = advanced ?? this.#turn++ % measures;
      this.#advanced.delete(measure);
      const levels = this.#levels[measure] ?? [];
      for (
        let level = advanced === undefined ? this.#draw(levels) : levels[0];
        level;
        level = this.#draw(levels)
      ) {
        const waiting = this.#freshest(measure, level);
        if (waiting) return waiting;
      }
    }
    return null;
  }

  /** Counts the facts of a deed that could be carried out. */
  markTried({ levels, facts, changes }: Standing): void {
    const count = (hash: number): void => {
      const slot = slotOf(hash);
      this.#timesTried[slot] = Math.min(MOST_COUNTED, (this.#timesTried[slot] ?? 0) + 1);
    };
    for (const [measure, level] of levels.entries()) {
      const group = mix(measure + 1, level);
      for (const fact of facts) count(mix(~group, fact));
      for (const change of changes)
        for (const fact of facts) count(mix(group, change) + mix(group, fact));
    }
  }

  #heapOf(measure: number, level: number): Heap {
    const levels = this.#levels[measure] ?? [];
    this.#levels[measure] = levels;
    const at = levels.findLastIndex((each) => each.level <= level);
    const known = levels[at];
    if (known?.level === level) return known.heap;
    const heap = new Heap();
    levels.splice(at + 1, 0, { level, heap });
    if (at === -1) this.#advanced.add(measure);
    return heap;
  }

  #draw(levels: readonly Level[]): Level | undefined {
    const open = levels.filter(({ heap }) => heap.leastRank !== undefined);
    const weights = open.map(({ heap }, at) => {
      const staleness = Math.floor((heap.leastRank ?? 0) / PER_STALENESS);
      return (at + 1) ** -BIAS.nearer * (staleness + 1) ** -BIAS.fresher;
    });
    let left = this.#random() * weights.reduce((sum, weight) => sum + weight, 0);
    const drawn = open.find((_, at) => {
      left -= weights[at] ?? 0;
      return left <= 0;
    });
    return drawn ?? open[0];
  }

  /** A deed's rank only ever worsens, so it is brought up to date when it comes to the top. */
  #freshest(measure: number, { level, heap }: Level): Waiting | null {
    for (let rank = heap.leastRank; rank !== undefined; rank = heap.leastRank) {
      const id = heap.pop() ?? 0;
      const waiting = this.#waiting[id];
      if (!waiting) continue;
      const latest =
        PER_STALENESS * this.#staleness(mix(measure + 1, level), waiting) + waiting.turns;
      if (latest > rank) {
        heap.push(id, latest);
      } else {
        this.#waiting[id] = null;
        return waiting;
      }
    }
    return null;
  }

  /** 0 for a new fact, 1 for a new pair, and then more as its rarest pair grows common. */
  #staleness(group: number, { facts, changes }: Standing): number {
    const timesTried = this.#timesTried;
    for (const fact of facts) if (timesTried[slotOf(mix(~group, fact))] === 0) return 0;
    let fewest = MOST_COUNTED;
    for (const change of changes) {
      const first = mix(group, change);
      for (const fact of facts)
        fewest = Math.min(fewest, timesTried[slotOf(first + mix(group, fact))] ?? 0);
      if (fewest === 0) break;
    }
    return 33 - Math.clz32(fewest);
  }
}

const slotOf = (hash: number): number => Math.imul(hash, 0x85ebca6b) >>> (32 - TABLE_BITS);
