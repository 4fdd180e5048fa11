import type { Deal } from "@parlor/core/bridge";
import type { SimulationFault } from "@parlor/games/bridge";
import {
  type Question,
  runSimulation,
  Simulation,
  type Simulator,
  type SimulatorThread,
} from "@parlor/games/bridge/frontend";
import { reasonFor } from "@parlor/games/frontend";
import { wrap } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";

const MOST_THREADS = 6;
/** So many are kept, so that Back finds the figures as they were left. */
const MOST_KEPT = 5;
const REDRAW_MS = 200;

interface Kept {
  readonly simulation: Simulation;
  readonly deals: Deal[];
}

export interface Running extends Kept {
  readonly isRunning: boolean;
  readonly fault: SimulationFault | null;
  /** Why a worker failed, as a clause. */
  readonly failure: string | null;
  setRunning(isRunning: boolean): void;
}

const kept = new Map<string, Kept>();

function keptFor(question: Question): Kept {
  const key = JSON.stringify(question);
  const found = kept.get(key) ?? { simulation: new Simulation(question), deals: [] };
  kept.set(key, found);
  const [oldest = key] = kept.keys();
  if (kept.size > MOST_KEPT) kept.delete(oldest);
  return found;
}

function spawn(onCrash: (error: unknown) => void): SimulatorThread {
  const worker = new Worker(new URL("./simulation-worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onCrash(new Error(`a worker failed: ${event.message ?? "it could not be loaded"}`));
  });
  return { simulator: wrap<Simulator>(worker), stop: () => worker.terminate() };
}

/** Runs a question in workers for as long as it is on the page, and draws the page again as it goes. */
export function useSimulation(question: Question): Running {
  const { simulation, deals } = useMemo(() => keptFor(question), [question]);
  const [isRunning, setRunning] = useState(!simulation.isDone);
  const [fault, setFault] = useState<SimulationFault | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [, setDrawn] = useState(0);

  useEffect(() => {
    if (!isRunning) return;
    setFailure(null);
    const stopping = new AbortController();
    const timer = setInterval(() => setDrawn(simulation.tally.layouts), REDRAW_MS);
    runSimulation(simulation, {
      spawn,
      threads: Math.min(MOST_THREADS, navigator.hardwareConcurrency || 2),
      signal: stopping.signal,
      onBatch: (batch) => deals.push(...batch),
    })
      .then(setFault, (error: unknown) => setFailure(reasonFor(error)))
      .finally(() => stopping.signal.aborted || setRunning(false));
    return () => {
      clearInterval(timer);
      stopping.abort();
    };
  }, [simulation, isRunning]);

  return { simulation, deals, isRunning, fault, failure, setRunning };
}
