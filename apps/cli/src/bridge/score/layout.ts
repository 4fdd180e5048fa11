import type { ResultTable } from "@parlor/games/bridge/frontend";
import { clip, padEnd } from "../../terminal/columns.ts";
import type { Page } from "../../terminal/page.ts";
import { printable } from "../../terminal/printable.ts";
import { prose } from "../text/heading.ts";
import { colourSuits } from "../text/suits.ts";

const CONTRACT_WIDTH = 11;
const NUMBER_WIDTH = 7;
const PLACE_WIDTH = 4;
const NARROWEST_NAME = 12;
const WIDEST_NAME = 48;

/** Partners share the room, so that neither is cut off altogether. */
function name(text: string, width: number): string {
  if (text.length < width && /^[ -~]*$/.test(text)) return text.padEnd(width);
  const partners = printable(text).split(" & ");
  const room = Math.floor((width - 4) / 2);
  const isTight = text.length >= width && partners.length === 2;
  const shown = isTight ? partners.map((one) => clip(one, room)) : partners;
  return padEnd(clip(shown.join(" & "), width - 1), width);
}

/** A table's headings, rows and note. The names take the width that the figures leave. */
export function tableLines({ columns, rows, note }: ResultTable, page: Page): string[] {
  const widths = columns.map(({ kind, heading }, at) => {
    if (kind !== "number") return kind === "contract" ? CONTRACT_WIDTH : 0;
    const longest = rows.reduce(
      (most, row) => Math.max(most, row[at]?.length ?? 0),
      heading.length,
    );
    return Math.max(at === 0 ? PLACE_WIDTH : NUMBER_WIDTH - 2, longest) + 2;
  });
  const names = columns.filter(({ kind }) => kind === "name").length;
  const room = Math.floor((page.width - widths.reduce((sum, width) => sum + width, 0)) / names);
  // On a narrow page two names get a line to themselves.
  const isNarrow = room < NARROWEST_NAME && names > 1;
  const nameWidth = isNarrow
    ? Math.floor(page.width / names)
    : Math.min(WIDEST_NAME, Math.max(NARROWEST_NAME / 2, room));

  function linesOf(row: readonly string[]): string[] {
    const cells = row.map((cell, at) => {
      const [kind, width = 0] = [columns[at]?.kind, widths[at]];
      if (kind === "name") return name(cell, nameWidth);
      if (kind === "contract") return colourSuits(cell.padEnd(width), page.colours);
      return (at === 0 ? `${cell}  ` : cell).padStart(width);
    });
    const lines = isNarrow ? [cells.slice(0, names), cells.slice(names)] : [cells];
    return lines.map((line) => line.join("").trimEnd());
  }
  return [
    ...linesOf(columns.map(({ heading }) => heading)).map(page.colours.dim),
    ...rows.flatMap(linesOf),
    ...prose(note, page),
  ];
}
