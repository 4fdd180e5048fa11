export type { Clock, LineContext } from "./context.ts";
export { decodeText } from "./decode.ts";
export { formatProblem, type Parsed, type Place, type Problem, unexpected } from "./problem.ts";
export { formatSave, parseSave } from "./save.ts";
export type { Misfit, Shape, Shapes } from "./shape.ts";
