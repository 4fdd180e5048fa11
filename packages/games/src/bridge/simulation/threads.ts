import type { Deal } from "@parlor/core/bridge";
import type { RunOptions } from "@parlor/solver";
import type { Question, SimulationFault } from "./questions/question.ts";
import type { Simulation } from "./simulation.ts";
import type { Attempt, Plan, SolvedLayout } from "./simulator.ts";

/** A `Simulator` on another thread. */
export interface SimulatorThread {
  readonly simulator: {
    plan(question: Question): Promise<Attempt<Plan>>;
    batch(question: Question, plan: Plan, number: number): Promise<Attempt<SolvedLayout[]>>;
  };
  stop(): void;
}

interface ThreadOptions extends Required<RunOptions> {
  readonly threads: number;
  spawn(onCrash: (error: unknown) => void): SimulatorThread;
  /** Is called when these layouts have been added to the figures. */
  onBatch(deals: readonly Deal[]): void;
}

/**
 * Batches are counted in their own order and not as they finish, so that the figures never depend
 * on the threads, even when they are stopped.
 */
async function shareBatches(
  simulation: Simulation,
  threads: readonly SimulatorThread[],
  { signal, onBatch }: ThreadOptions,
): Promise<SimulationFault | null> {
  const simulators = threads.map(({ simulator }) => simulator);
  const { question } = simulation;
  const planned = simulation.plan ? null : await simulators[0]?.plan(question);
  if (planned && !planned.ok) return planned.error;
  const plan = planned?.value ?? simulation.plan;
  if (!plan) return null;
  simulation.plan = plan;

  const early = new Map<number, SolvedLayout[]>();
  let next = simulation.nextBatch;
  let fault: SimulationFault | null = null;

  function addInOrder(): void {
    const batch = early.get(simulation.nextBatch);
    if (!batch || signal.aborted) return;
    early.delete(simulation.nextBatch);
    simulation.add(batch);
    onBatch(batch.map(({ deal }) => deal));
    addInOrder();
  }

  await Promise.all(
    simulators.map(async (simulator) => {
      while (!fault && next < simulation.batches) {
        const number = next++;
        const batch = await simulator.batch(question, plan, number);
        if (batch.ok) early.set(number, batch.value);
        else fault = batch.error;
        addInOrder();
      }
    }),
  );
  return fault;
}

/** Takes a simulation on from where it is, until it is done or its signal stops it. */
export function runSimulation(
  simulation: Simulation,
  options: ThreadOptions,
): Promise<SimulationFault | null> {
  const threads: SimulatorThread[] = [];
  const ended = new Promise<SimulationFault | null>((resolve, reject) => {
    options.signal.addEventListener("abort", () => resolve(null));
    const wanted = Math.min(options.threads, simulation.batches - simulation.nextBatch);
    while (threads.length < wanted) threads.push(options.spawn(reject));
    shareBatches(simulation, threads, options).then(resolve, reject);
  });
  return ended.finally(() => {
    for (const thread of threads) thread.stop();
  });
}
