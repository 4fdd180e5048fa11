import { type Block, padEnd, widthOf } from "../../terminal/columns.ts";
import { type Page, wrap } from "../../terminal/page.ts";
import { printable } from "../../terminal/printable.ts";
import { colourSuits } from "../text/suits.ts";

/** As many lines as there is room for, with one of them kept in view. */
export function around(block: Block, row: number, height: number): string[] {
  const first = Math.max(0, Math.min(row - Math.floor(height / 2), block.length - height));
  return block.slice(first, first + height);
}

export const centred = (text: string, width: number): string =>
  padEnd(" ".repeat(Math.max(0, Math.floor((width - widthOf(text)) / 2))) + text, width);

export const paragraph = (text: string | null, { width, colours }: Page): string[] =>
  text ? wrap(printable(text), width).map((line) => colourSuits(line, colours)) : [];

/** Wraps to a height, and marks the cut if there is more. */
export function excerpt(text: string, height: number, page: Page): string[] {
  const whole = paragraph(text, page);
  if (whole.length <= height) return whole;
  const lines = paragraph(text, { ...page, width: page.width - 1 }).slice(0, Math.max(0, height));
  return lines.map((line, row) => (row === height - 1 ? `${line}…` : line));
}

/** Brackets show the choice where there is no colour. Either way it is two columns wider. */
export const marked = (text: string, isChosen: boolean, { colours }: Page): string =>
  isChosen ? colours.inverse(colours.bold(`[${text}]`)) : ` ${colourSuits(text, colours)} `;
