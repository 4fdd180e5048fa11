import stringWidth from "string-width";

export const widthOf = (text: string): number =>
  /^[ -~♠-♦]*$/.test(text) ? text.length : stringWidth(text);

export const padEnd = (text: string, width: number, filler: string = " "): string =>
  text + filler.repeat(Math.max(0, width - widthOf(text)));

export const padStart = (text: string, width: number): string =>
  " ".repeat(Math.max(0, width - widthOf(text))) + text;

/** Shortens plain text to a width, and marks the cut. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const letters = [...text.slice(0, 2 * width)];
  while (letters.length > 0 && widthOf(letters.join("")) >= width) letters.pop();
  return `${letters.join("")}…`;
}

/** If none fits, the last. */
export const firstThatFits = (texts: readonly string[], width: number): string =>
  texts.find((text) => widthOf(text) <= width) ?? texts.at(-1) ?? "";

/** Cuts or pads a block of lines to a height. */
export const toHeight = (block: readonly string[], height: number): string[] =>
  Array.from({ length: Math.max(0, height) }, (_, row) => block[row] ?? "");

export type Block = readonly string[];

/** Sets blocks side by side, each padded to its width. */
export function beside(...columns: readonly (readonly [Block, number])[]): string[] {
  const height = Math.max(...columns.map(([block]) => block.length));
  return Array.from({ length: height }, (_, row) =>
    columns
      .map(([block, width]) => padEnd(block[row] ?? "", width))
      .join("")
      .trimEnd(),
  );
}

/** Puts an empty line between the blocks that have something in them. */
export const stacked = (...blocks: readonly Block[]): string[] =>
  blocks.filter((block) => block.length > 0).flatMap((block, at) => (at ? ["", ...block] : block));
