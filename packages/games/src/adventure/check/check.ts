import type { Budget } from "@parlor/bots/adventure";
import { type Findings, Meter } from "@parlor/bots/adventure/internal";
import type { Luck } from "@parlor/core/adventure/internal";
import type { AdventureOptions } from "../adventure.ts";
import { searchAdapterFor } from "./choose-adapter.ts";
import { DryRun } from "./dry-run.ts";
import type { CheckReport, CheckSettings, Conditions, Flaw } from "./report.ts";
import type { Command } from "./search-adapter.ts";
import { stepsOf, tryWalkthrough } from "./walkthrough.ts";

const MOST_SEEDS = 200;
/** The rest of the budget is for replaying what is found. */
const SHARE_FOR_SEARCH = 0.95;

const CHANCE_NOTES: Readonly<Record<Luck, string>> = {
  random:
    "Chance was followed both ways, so the game counts as winnable wherever some luck wins it.",
  never: "Whatever is left to chance was taken never to happen.",
  always: "Whatever is left to chance was taken always to happen.",
};

interface Replayed {
  readonly lines: readonly string[];
  readonly under: Conditions;
}

/** The ways that chance can fall, the plainest first. */
function* conditionsFor(chance: Luck, meter: Meter, known?: string): Generator<Conditions> {
  if (known !== undefined) yield { chance, seed: known };
  if (chance !== "random") return yield { chance, seed: "1" };
  yield { chance: "never", seed: "1" };
  yield { chance: "always", seed: "1" };
  for (let seed = 1; seed <= MOST_SEEDS && meter.portion(1).allows(); seed++)
    yield { chance, seed: String(seed) };
}

/** Searches an adventure, and reports only what was proved or could be replayed. */
export function checkAdventure(
  options: AdventureOptions,
  budget: Budget,
  settings: CheckSettings = {},
): CheckReport {
  const adapter = searchAdapterFor(options, settings.winText);
  const meter = new Meter(budget);

  function replay(succeeds: (dryRun: DryRun) => boolean, seed?: string): Replayed | null {
    for (const under of conditionsFor(options.chance, meter, seed)) {
      const dryRun = DryRun.fromTheStart(options, adapter, under);
      if (succeeds(dryRun)) return { lines: dryRun.moves.map(({ words }) => words), under };
      if (!adapter.isChancy) break;
    }
    return null;
  }

  const flaws: Flaw[] = [];
  const steps = settings.walkthrough === undefined ? null : stepsOf(settings.walkthrough);
  const authors =
    steps &&
    replay((dryRun) => {
      const flaw = tryWalkthrough(dryRun, steps);
      if (flaw) flaws.push(flaw);
      return flaw === null;
    });

  const findings = adapter.check(meter.portion(SHARE_FOR_SEARCH));
  const { win, deadEnd, unused } =
    authors && findings.win.kind === "impossible" ? NOTHING_PROVED : findings;
  const won =
    authors ??
    (win.kind === "found"
      ? replay((game) => game.follow(win.commands) && game.hasWon, win.seed)
      : null);
  const route = deadEnd.kind === "found" ? deadEnd.route : null;
  const stuck =
    route &&
    replay((game) => game.follow(route.commands) && !game.isOver && route.arrivesAt(game.cells));
  const endings = (won ? [] : (findings.endings ?? [])).flatMap(({ rule, way }) => {
    const ended = replay((game) => game.follow(way.commands) && game.isOver, way.seed);
    return ended ? { text: adapter.wordEnding?.(rule) ?? "", ...ended } : [];
  });
  const hasSlipped = (win.kind === "found" && !won) || (route !== null && !stuck);

  return {
    winnable: won ? "yes" : win.kind === "impossible" ? "no" : "unknown",
    walkthrough: won?.lines ?? [],
    walkthroughUnder: won?.under ?? null,
    deadEnds: stuck ? "found" : deadEnd.kind === "none" && won ? "none" : "unknown",
    deadEnd: stuck?.lines ?? [],
    deadEndUnder: stuck?.under ?? null,
    sealedBy:
      deadEnd.kind === "found" && deadEnd.isSealedByLast ? (stuck?.lines.at(-1) ?? null) : null,
    isChancy: adapter.isChancy,
    untried: [],
    endings,
    states: meter.progress.states,
    shortOf: meter.shortOf,
    problems: [
      ...(authors ? [] : flaws.slice(0, 1)),
      ...(adapter.otherFlaws?.() ?? []),
      ...(unused ? adapter.flawsIn(unused) : []),
    ],
    isUsageKnown: unused !== null,
    notes: [
      ...adapter.notes,
      ...(adapter.isChancy ? [CHANCE_NOTES[options.chance]] : []),
      ...(hasSlipped ? [SLIPPED] : []),
    ],
  };
}

/** A walkthrough that wins outweighs any search. */
const NOTHING_PROVED: Findings<Command> = {
  win: { kind: "unknown" },
  deadEnd: { kind: "unknown" },
  unused: null,
};

const SLIPPED = "The search found a route that could not be replayed. It may need rare luck.";
