import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Deal } from "@parlor/core/bridge";
import type { SimulationFault } from "@parlor/games/bridge";
import {
  contractsReport,
  leadsReport,
  type Question,
  readQuestion,
  recordOfLayout,
  runSimulation,
  Simulation,
  type Simulator,
  type SimulatorThread,
  type TypedQuestion,
} from "@parlor/games/bridge/frontend";
import { createBoardWriter } from "@parlor/parsers/bridge";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { Failure, misuse } from "../../failure.ts";
import { type Destination, openDestination } from "../../files/destination.ts";
import { asLines, write } from "../../terminal/output.ts";
import { currentPage } from "../../terminal/page.ts";
import { jsonLine } from "../../terminal/printable.ts";
import { chooseCards } from "../card/choose.ts";
import { whereScript } from "../deal/script.ts";
import type { ContractsFlags, LeadsFlags, SimulationFlags } from "../flags.ts";
import { resultLines } from "./layout.ts";
import { watch } from "./watch.ts";

const INTERRUPTED = 130;
/** A word that is none of a flag's few choices is a mistake of usage, as it is elsewhere. */
const CHOICE_FLAGS: readonly SimulationFault["field"][] = ["dealer", "vulnerable", "seat"];

function failureOf({ field, message }: SimulationFault): Failure {
  const text = field === null || field === "hand" ? message : `--${field}: ${message}`;
  return CHOICE_FLAGS.includes(field) ? misuse(text) : new Failure(text);
}

function spawn(onCrash: (error: unknown) => void): SimulatorThread {
  const worker = new Worker(new URL("./simulation-worker.js", import.meta.url));
  worker.on("error", onCrash);
  return { simulator: wrap<Simulator>(nodeEndpoint(worker)), stop: () => void worker.terminate() };
}

/** Ctrl-C ends the work, and leaves what has been done. */
async function run(
  question: Question,
  flags: SimulationFlags,
  sample: Destination | null,
): Promise<Simulation> {
  const simulation = new Simulation(question);
  const watcher = watch(simulation, flags);
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  const writer = createBoardWriter("pbn");
  let written = Promise.resolve();

  function onBatch(deals: readonly Deal[]): void {
    watcher.update();
    if (!sample) return;
    const first = simulation.tally.layouts - deals.length + 1;
    const text = deals
      .map((deal, at) => writer.push(recordOfLayout(question, deal, first + at)))
      .join("");
    written = written.then(() => sample.write(text));
    written.catch(stop);
  }

  process.on("SIGINT", stop);
  try {
    const threads = flags.threads ?? availableParallelism();
    const fault = await runSimulation(simulation, {
      spawn,
      threads,
      signal: stopping.signal,
      onBatch,
    });
    if (fault) throw failureOf(fault);
    await written;
    await sample?.write(writer.end());
    return simulation;
  } finally {
    process.off("SIGINT", stop);
    watcher.end();
  }
}

async function simulate(typed: TypedQuestion, flags: SimulationFlags): Promise<void> {
  const { json, scoring, sample: output, force } = flags;
  if (output === "-") throw misuse("--sample needs a file, since the results take standard output");
  const question = readQuestion(typed);
  if (!question.ok) throw failureOf(question.error);
  const sample = output === undefined ? null : await openDestination({ output, force });
  const simulation = await run(question.value, flags, sample);
  if (simulation.tally.layouts === 0)
    throw new Failure("stopped before any layout was solved", INTERRUPTED);
  await sample?.finish();
  if (!simulation.isDone) process.exitCode = INTERRUPTED;
  const report = typed.kind === "leads" ? leadsReport : contractsReport;
  await write(
    json
      ? jsonLine(report(simulation, scoring))
      : asLines(resultLines(simulation, scoring, currentPage())),
  );
}

async function sharedOptions(
  flags: SimulationFlags,
): Promise<Pick<TypedQuestion, "cards" | "layouts"> & { where: string | undefined }> {
  const where = flags.where && whereScript(flags.where).text;
  return { cards: await chooseCards(flags), where, layouts: flags.number };
}

export const leads = async (hand: string, flags: LeadsFlags): Promise<void> =>
  simulate({ ...flags, ...(await sharedOptions(flags)), kind: "leads", hand }, flags);

export const contracts = async (hand: string, flags: ContractsFlags): Promise<void> =>
  simulate({ ...flags, ...(await sharedOptions(flags)), kind: "contracts", hand }, flags);
