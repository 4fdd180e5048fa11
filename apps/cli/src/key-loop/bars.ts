import { clip, firstThatFits, padEnd, widthOf } from "../terminal/columns.ts";
import type { Page } from "../terminal/page.ts";
import { printable } from "../terminal/printable.ts";

/** What every game answers to, as a window narrows. `/help` names whatever is left out. */
const SHARED_KEYS = [
  ["? hint", "Ctrl-U undo", "/help", "/quit"],
  ["? hint", "/help", "/quit"],
  ["/help", "/quit"],
];

/** The top row of every screen. */
export const titleBar = (title: string, { width, colours }: Page): string =>
  colours.inverse(padEnd(clip(title, width), width));

/** The bottom row of every screen: as many of the keys as fit. */
export function keyBar(own: readonly string[], { width, colours }: Page): string {
  const roomy = SHARED_KEYS.map((shared) => [...own, ...shared]);
  const tight = own.map((_, dropped) => [...own.slice(0, own.length - dropped), "/help"]);
  const bars = [...roomy, ...tight, ["/help"]].map((keys) => keys.join(" · "));
  return colours.dim(firstThatFits(bars, width));
}

/** What has been typed, with a cursor. A long line shows its end. */
export function entryBar(typed: string, { width }: Page): string {
  const letters = [...printable(typed)].slice(3 - width);
  while (widthOf(letters.join("")) > width - 3) letters.shift();
  return `> ${letters.join("")}_`;
}
