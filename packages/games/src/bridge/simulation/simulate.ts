import { ok, type Result } from "@parlor/core";
import type { Deal } from "@parlor/core/bridge";
import {
  type ContractsOptions,
  type LeadsOptions,
  readQuestion,
  type SimulationFault,
  type TypedQuestion,
} from "./questions/question.ts";
import { type ContractsReport, contractsReport, type LeadsReport, leadsReport } from "./report.ts";
import type { Ranking } from "./settings.ts";
import { Simulation } from "./simulation.ts";
import { Simulator } from "./simulator.ts";

/** How a simulation is ranked and followed. */
export interface ReportOptions<Report> {
  /** `imps` unless given. */
  readonly scoring?: Ranking;
  /** Is given the figures so far and the latest few layouts. Returning `"stop"` ends the work. */
  onProgress?(report: Report, layouts: readonly Deal[]): unknown;
}

function simulate<Report>(
  typed: TypedQuestion,
  reportOf: (simulation: Simulation, by: Ranking) => Report,
  { scoring = "imps", onProgress }: ReportOptions<Report>,
): Result<Report, SimulationFault> {
  const question = readQuestion(typed);
  if (!question.ok) return question;
  const simulator = new Simulator();
  const plan = simulator.plan(question.value);
  if (!plan.ok) return plan;
  const simulation = new Simulation(question.value);
  simulation.plan = plan.value;
  while (!simulation.isDone) {
    const batch = simulator.batch(question.value, plan.value, simulation.nextBatch);
    if (!batch.ok) return batch;
    simulation.add(batch.value);
    const layouts = batch.value.map(({ deal }) => deal);
    if (onProgress?.(reportOf(simulation, scoring), layouts) === "stop") break;
  }
  return ok(reportOf(simulation, scoring));
}

/** Tries every opening lead on layouts that fit an auction, on the calling thread. */
export const simulateLeads = (
  options: LeadsOptions & ReportOptions<LeadsReport>,
): Result<LeadsReport, SimulationFault> =>
  simulate({ ...options, kind: "leads" }, leadsReport, options);

/** Tries some contracts on layouts that fit an auction, on the calling thread. */
export const simulateContracts = (
  options: ContractsOptions & ReportOptions<ContractsReport>,
): Result<ContractsReport, SimulationFault> =>
  simulate({ ...options, kind: "contracts" }, contractsReport, options);
