export { type Keys, type KeysMove, keys } from "./rules.ts";
