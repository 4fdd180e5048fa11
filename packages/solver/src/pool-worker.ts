import {
  type Answers,
  type Arguments,
  onMessage,
  type Port,
  type Question,
  type QuestionKind,
  type Request,
} from "./pool-messages.ts";
import { createSolver, type Solver } from "./solver.ts";

type Methods = { [Kind in QuestionKind]: (...args: Arguments[Kind]) => Answers[Kind] };

const answer = <Kind extends QuestionKind>(
  solver: Methods,
  { kind, args }: Question<Kind>,
): Answers[Kind] => solver[kind](...args);

/** The whole of a pool's worker: `serveSolver(parentPort)` in Node, `serveSolver(self)` on the web. */
export function serveSolver(port: Port | null): void {
  if (!port) throw new TypeError("serveSolver must be called in a worker");
  let solver: Solver | null = null;
  onMessage(port, ({ question, options }: Request) => {
    solver ??= createSolver(options);
    port.postMessage({ [question.kind]: answer(solver, question) });
  });
}
