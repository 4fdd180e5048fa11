import { renderUnicodeCompact } from "uqr";

/** White on black whatever the terminal's colours, since a camera needs the dark squares dark. */
export const qrCode = (text: string): string[] =>
  renderUnicodeCompact(text, { border: 2 })
    .split("\n")
    .map((row) => (process.stdout.isTTY ? `\x1b[97;40m${row}\x1b[0m` : row));
