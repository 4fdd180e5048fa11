// A best-first search for a win, whose step is a whole deed. It skips much, so it proves nothing.

import { SCOTT_CELL, SCOTT_PLACE } from "@parlor/core/adventure/internal";
import type { Meter } from "../../search/budget.ts";
import { roomOf } from "../actions.ts";
import { Deeds, type Outcome } from "./deeds.ts";
import { type Deed, Errands } from "./errands.ts";
import type { Estimate, Estimator } from "./estimate.ts";
import { achievementsOf, factOf, factsOf } from "./facts.ts";
import { Frontier, type Standing } from "./frontier.ts";
import { History } from "./history.ts";
import type { Rulebook } from "./rulebook.ts";
import { safeguardsOf } from "./safeguards.ts";
import { flukeOf, isWon, NO_FLUKE, type Odds, Simulator, type Step } from "./simulator.ts";
import { Sites } from "./sites.ts";
import { mix, Summaries } from "./summary.ts";
import { Walks } from "./walks.ts";

/** A line of play that has been carried out. */
interface Line {
  readonly steps: Int32Array;
  /** All that has been achieved at some time in it, and the rooms that have been within a walk. */
  readonly achieved: ReadonlySet<number>;
  readonly flukes: number;
}

interface Candidate extends Standing {
  readonly after: Line;
  readonly ways: readonly Deed[];
  readonly key: number;
}

/** The line that has come nearest to a win. */
export interface NearestLine {
  readonly steps: readonly Step[];
  readonly distance: number;
}

export const NO_LINE: NearestLine = { steps: [], distance: Number.POSITIVE_INFINITY };

export interface Tactics {
  readonly odds: Odds;
  readonly estimator: Estimator;
  readonly random: () => number;
}

const BYTES = { candidate: 1200, step: 4, fact: 30 };
/** What these are reckoned to cost, in turns. */
const TURNS = { fetch: 2, fluke: 10, noise: 4 };
/** A summary is worth coming to again in this share of the turns. */
const MUCH_SOONER = 0.9;
const STEPS_APART = 5;
const CHANCE_TO_GIVE_UP = 0.4;
const WON: Estimate = { deeds: 0, fetches: 0, toSeeAll: 0 };

const roomFact = (room: number): number => factOf(SCOTT_CELL.room, room);
const isFluke = (step: Step): boolean => flukeOf(step) !== NO_FLUKE;

export class DeedSearch {
  /** Whether it has tried all that it ever would. */
  isExhausted = false;
  nearest: NearestLine = NO_LINE;
  readonly #book: Rulebook;
  readonly #tactics: Tactics;
  readonly #summaries: Summaries;
  readonly #sites: Sites;
  readonly #history: History;
  readonly #walks: Walks;
  readonly #deeds: Deeds;
  readonly #errands: Errands;
  readonly #frontier: Frontier<Candidate>;
  readonly #first: Int32Array;
  /** By summary and room, the fewest turns in which it has been come to. */
  readonly #fewestTurns = new Map<number, number>();
  readonly #estimates = new Map<number, Estimate | null>();
  #bytes = 0;

  constructor(book: Rulebook, tactics: Tactics, start: Int32Array) {
    const unburdened = new Simulator(book, tactics.odds, -1);
    const burdened = new Simulator(book, tactics.odds, book.tables.carryLimit);
    this.#book = book;
    this.#tactics = tactics;
    this.#summaries = new Summaries(book);
    this.#sites = new Sites(book);
    this.#history = new History(burdened, this.#summaries, start);
    this.#walks = new Walks(unburdened);
    this.#deeds = new Deeds(unburdened, this.#summaries, this.#walks);
    this.#errands = new Errands(book, this.#history, this.#walks, safeguardsOf(book, tactics.odds));
    this.#frontier = new Frontier(tactics.random);
    this.#first = this.#summarise();
  }

  /** The steps of a win, if it finds one within this many states, starting from all along `lead`. */
  search(meter: Meter, mostStates: number, lead: readonly Step[] = []): Step[] | null {
    const history = this.#history;
    const last = meter.progress.states + mostStates;
    history.load([]);
    let achieved = this.#expand(new Set(), meter);
    for (let length = lead.length % STEPS_APART; length <= lead.length; length += STEPS_APART) {
      history.load(lead.slice(0, length));
      if (length > 0) achieved = this.#expand(achieved, meter);
    }
    while (meter.progress.states < last && meter.allows(this.#bytes)) {
      const candidate = this.#frontier.take();
      this.isExhausted = candidate === null;
      if (!candidate) return null;
      meter.countState();
      const { after, ways, key } = candidate;
      if (!ways.some((deed) => this.#errands.carryOut(after.steps, deed))) {
        this.#fewestTurns.delete(key);
        // Or else what can never be done would stay novel for ever.
        if (this.#tactics.random() < CHANCE_TO_GIVE_UP) this.#frontier.markTried(candidate);
      } else if (isWon(history.now)) {
        return history.turns.map(({ step }) => step);
      } else {
        this.#frontier.markTried(candidate);
        this.#expand(after.achieved, meter);
      }
    }
    return null;
  }

  /** How many deeds from a win a line of play is. */
  deedsAfter(steps: readonly Step[]): number {
    this.#history.load(steps);
    return this.#tactics.estimator(this.#summarise(), new Set())?.deeds ?? Number.POSITIVE_INFINITY;
  }

  #summarise(): Int32Array {
    const history = this.#history;
    const { now, turns } = history;
    const earliest = history.roomToSpareSince();
    const passed = now.slice();
    for (const portable of this.#summaries.portables) {
      const wasPassed = history.lastChance(portable, turns.length, earliest) !== -1;
      if (wasPassed) passed[portable.cell] = SCOTT_PLACE.carried;
    }
    const summary = now.slice();
    this.#summaries.write(summary, now, now, passed);
    return summary;
  }

  /** Puts on the frontier what can be done after the history as it stands. */
  #expand(earlier: ReadonlySet<number>, meter: Meter): ReadonlySet<number> {
    const history = this.#history;
    const summary = this.#summarise();
    const own = this.#tactics.estimator(summary, earlier);
    if (!own) return earlier;
    const stops = this.#walks.from(history.now);
    const achieved = new Set([
      ...earlier,
      ...achievementsOf(this.#book, summary, this.#first),
      ...[...stops.keys()].map(roomFact),
    ]);
    const steps = Int32Array.from(history.turns, ({ step }) => step);
    const after = { steps, achieved, flukes: steps.filter(isFluke).length };
    const distance = own.deeds + own.toSeeAll / 4 + steps.length / 1000;
    if (distance < this.nearest.distance) this.nearest = { steps: [...steps], distance };
    this.#bytes += BYTES.step * steps.length + BYTES.fact * achieved.size;
    this.#deeds.each(stops, summary, (outcome) => {
      if (this.#consider(after, summary, outcome)) meter.countState();
    });
    return achieved;
  }

  /** Whether the outcome is one that has not been met, or not as soon. */
  #consider(after: Line, before: Int32Array, outcome: Outcome): boolean {
    const { summary, hash, isInNewRoom, isTimely, ways } = outcome;
    const room = roomOf(summary);
    const key = mix(hash, room);
    const turns = after.steps.length + outcome.turns;
    if (turns + 2 >= MUCH_SOONER * (this.#fewestTurns.get(key) ?? Number.POSITIVE_INFINITY))
      return false;
    this.#fewestTurns.set(key, turns);
    const estimate = this.#estimate(summary, after, isInNewRoom ? key : hash);
    if (!estimate) return true;

    const { watched } = this.#summaries;
    const facts = factsOf(watched, this.#sites, summary, this.#first);
    const changes = factsOf(watched, this.#sites, summary, before);
    const opened = outcome.opens().map(roomFact);
    facts.push(...opened);
    if (isInNewRoom || isTimely) changes.push(roomFact(room));
    const news = [...achievementsOf(this.#book, summary, this.#first), ...opened].filter(
      (fact) => !after.achieved.has(fact),
    );
    const flukes = after.flukes + Number(isFluke(ways[0]?.step ?? 0));
    const progress = after.achieved.size + news.length - flukes;
    const allowance =
      TURNS.fetch * estimate.fetches + TURNS.fluke * flukes + TURNS.noise * this.#tactics.random();
    this.#frontier.add({
      levels: [estimate.deeds, estimate.toSeeAll, estimate.deeds - progress],
      turns: turns + allowance,
      facts: Int32Array.from(facts),
      changes,
      after,
      ways,
      key,
    });
    this.#bytes += BYTES.candidate;
    return true;
  }

  #estimate(summary: Int32Array, { achieved }: Line, key: number): Estimate | null {
    if (isWon(summary)) return WON;
    const known = this.#estimates.get(key);
    const estimate = known === undefined ? this.#tactics.estimator(summary, achieved) : known;
    this.#estimates.set(key, estimate);
    return estimate;
  }
}
