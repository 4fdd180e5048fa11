import type { Solver, SolverOptions } from "../solver.ts";

export type QuestionKind = Exclude<keyof Solver, "usage">;
export type Arguments = { [Kind in QuestionKind]: Parameters<Solver[Kind]> };
export type Answers = { [Kind in QuestionKind]: ReturnType<Solver[Kind]> };

export interface SolverQuestion<Kind extends QuestionKind = QuestionKind> {
  readonly kind: Kind;
  readonly args: Arguments[Kind];
}

export interface SolverRequest {
  readonly question: SolverQuestion;
  readonly options: SolverOptions;
}

/** The answer, under the kind of question that was asked. */
export type SolverReply = Partial<Answers>;

interface NodePort {
  postMessage(message: unknown): void;
  on<Value>(event: string, listener: (value: Value) => void): unknown;
}

interface WebPort {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: object) => void): void;
}

/** Either end of the line to a worker, in Node or in a browser. */
export type Port = NodePort | WebPort;

export function onMessage<Message>(port: Port, listener: (message: Message) => void): void {
  if ("on" in port) port.on("message", listener);
  else port.addEventListener("message", (event) => listener(Reflect.get(event, "data")));
}

export function onCrash(port: Port, listener: (cause: string) => void): void {
  const report = (error: unknown): void =>
    listener(String(Object(error).message ?? "it could not be loaded"));
  if ("on" in port) {
    port.on("error", report);
    port.on("exit", (status: number) => listener(`it ended with status ${status}`));
  } else {
    port.addEventListener("error", report);
  }
}
