import { createSolver, type Solver } from "../solver.ts";
import {
  type Answers,
  type Arguments,
  onMessage,
  type Port,
  type QuestionKind,
  type SolverQuestion,
  type SolverRequest,
} from "./messages.ts";

type Methods = { [Kind in QuestionKind]: (...args: Arguments[Kind]) => Answers[Kind] };

const answer = <Kind extends QuestionKind>(
  solver: Methods,
  { kind, args }: SolverQuestion<Kind>,
): Answers[Kind] => solver[kind](...args);

/** The whole of a pool's worker: `serveSolver(parentPort)` in Node, `serveSolver(self)` on the web. */
export function serveSolver(port: Port | null): void {
  if (!port) throw new TypeError("serveSolver must be called in a worker");
  let solver: Solver | null = null;
  onMessage(port, ({ question, options }: SolverRequest) => {
    solver ??= createSolver(options);
    port.postMessage({ [question.kind]: answer(solver, question) });
  });
}
