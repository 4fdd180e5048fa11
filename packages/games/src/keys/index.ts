export { keysBox } from "./box.ts";
