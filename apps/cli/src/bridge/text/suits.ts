import type { Colours } from "../../terminal/page.ts";

export const colourSuits = (line: string, colours: Colours): string =>
  line.replace(/[♥♦]/g, (symbol) => colours.red(symbol));
