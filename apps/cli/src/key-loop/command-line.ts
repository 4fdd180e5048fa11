import { MAX_LINE_LENGTH } from "@parlor/games/frontend";
import { isEnter, type Key } from "./key.ts";

/** The line that `/` opens at the foot of the screen, after one more key. */
export type CommandLine =
  | { readonly kind: "closed" }
  | { readonly kind: "open"; readonly text: string }
  | { readonly kind: "entered"; readonly text: string };

export const CLOSED: CommandLine = { kind: "closed" };

export function edit(text: string, key: Key): CommandLine {
  if (key.name === "escape") return CLOSED;
  if (isEnter(key)) {
    return text === "/" ? CLOSED : { kind: "entered", text };
  }
  if (key.name === "backspace") {
    return text === "/" ? CLOSED : { kind: "open", text: [...text].slice(0, -1).join("") };
  }
  return { kind: "open", text: text.length < MAX_LINE_LENGTH ? text + key.text : text };
}
