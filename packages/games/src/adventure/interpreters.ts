import type { Format } from "@parlor/parsers/adventure/internal";
import type { Interpreter } from "./interpreter.ts";
import { scottInterpreter } from "./scott/interpreter.ts";
import { worldInterpreter } from "./world/interpreter.ts";

export const INTERPRETERS: Readonly<Record<Format, Interpreter>> = {
  yaml: worldInterpreter,
  scott: scottInterpreter,
};
