import type { Dice } from "@parlor/core";
import { dealerOf, vulnerabilityOf } from "@parlor/core/bridge";
import type { BoardFormat, BoardWriter } from "../formats.ts";
import { recordOfBoard } from "../record/from-rules.ts";
import type { BoardRecord } from "../record/record.ts";
import type { TrickCounter } from "./compile.ts";
import { ScriptFault } from "./operators.ts";
import { boardPrinter, type Printer, printerOf } from "./printers.ts";
import { type DealerScript, isStatistic } from "./script.ts";
import { type Patience, Search, USUAL_PATIENCE } from "./search.ts";
import { type Accumulator, accumulatorOf } from "./statistics.ts";

interface DealerRunOptions {
  /** Write boards in this format, in place of the script's print actions. */
  readonly format?: BoardFormat;
  readonly countTricks?: TrickCounter;
}

// These two are what `dealer` assumes.
const USUAL_PRODUCE = 40;
const USUAL_GENERATE = 10_000_000;

/** Statistics over ten million solved deals would take days. */
const USUAL_SOLVED_SAMPLE = 1000;

const TRIES_TO_A_STEP = 500;
const TEXT_TO_A_STEP = 65_536;

interface Quota {
  readonly produce: number;
  readonly generate: number;
  readonly patience: Patience;
}

/** When a run ends. A script that says how many deals to try gets them all. */
function quotaOf({ produce, generate, needsSolver }: DealerScript, isPrinted: boolean): Quota {
  if (generate !== null) {
    const patience = { misses: Infinity, solves: Infinity };
    return { produce: produce ?? (isPrinted ? USUAL_PRODUCE : Infinity), generate, patience };
  }
  if (isPrinted || produce !== null)
    return { produce: produce ?? USUAL_PRODUCE, generate: Infinity, patience: USUAL_PATIENCE };
  return {
    produce: needsSolver ? USUAL_SOLVED_SAMPLE : Infinity,
    generate: USUAL_GENERATE,
    patience: { ...USUAL_PATIENCE, misses: Infinity },
  };
}

/** Carries out a whole script in short steps, between which its caller can write and draw. */
export class DealerRun {
  /** How many deals are wanted, and how many may be tried. One of the two may be infinite. */
  readonly produce: number;
  readonly generate: number;
  produced = 0;
  /** Why it stopped short, as a clause for the user. */
  fault: string | null = null;
  private readonly search: Search;
  private readonly printers: readonly Printer[];
  private readonly accumulators: readonly Accumulator[];
  private readonly triesToAStep: number;
  private readonly patience: Patience;

  constructor(script: DealerScript, dice: Dice, { format, countTricks }: DealerRunOptions = {}) {
    const search = new Search(script, dice, countTricks);
    const recordOf = (number: number): BoardRecord => {
      const record = recordOfBoard({
        number,
        dealer: script.dealer ?? dealerOf(number),
        vulnerable: script.vulnerable ?? vulnerabilityOf(number),
        deal: search.deck.toDeal(),
      });
      return script.title ? { ...record, tags: [{ name: "Event", value: script.title }] } : record;
    };
    const actions = script.actions ?? [];
    this.search = search;
    this.accumulators = actions
      .filter(isStatistic)
      .map((one) => accumulatorOf(one, search.compiler));
    const prints = actions.filter((action) => !isStatistic(action));
    this.printers =
      format || !script.actions
        ? [boardPrinter(format ?? "pbn", recordOf)]
        : prints.map((action) => printerOf(action, search, recordOf));

    const quota = quotaOf(script, this.printers.length > 0);
    this.produce = quota.produce;
    this.generate = quota.generate;
    this.patience = quota.patience;
    this.triesToAStep = script.needsSolver ? 1 : TRIES_TO_A_STEP;
  }

  get generated(): number {
    return this.search.deck.shuffles;
  }

  /** What writes the boards, and knows what their format left out. */
  get writer(): BoardWriter | undefined {
    return this.printers.find(({ writer }) => writer)?.writer;
  }

  get isOver(): boolean {
    return this.fault !== null || this.produced >= this.produce || this.generated >= this.generate;
  }

  /** Tries some more deals, and gives what is printed of them. */
  step(): string {
    const pause = Math.min(this.generated + this.triesToAStep, this.generate);
    let text = "";
    try {
      while (!this.isOver && this.generated < pause && text.length < TEXT_TO_A_STEP) {
        if (this.search.find(pause - this.generated, this.patience)) text += this.act();
      }
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      this.fault = error.message;
    }
    return text;
  }

  /** What is printed after the last deal, in pieces. */
  *end(): Generator<string> {
    if (this.produced === 0) return;
    for (const printer of this.printers) yield* printer.end?.() ?? [];
  }

  /** The averages and frequency tables. There are none of no deals. */
  statistics(): string {
    return this.produced === 0
      ? ""
      : this.accumulators.map((accumulator) => accumulator.report()).join("");
  }

  private act(): string {
    let text = "";
    for (const printer of this.printers) text += printer.print(this.produced + 1);
    for (const accumulator of this.accumulators) accumulator.count();
    this.produced++;
    return text;
  }
}
