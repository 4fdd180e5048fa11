export { parseScott } from "./scott/file.ts";
export { parseWorld } from "./world/parse.ts";
