import type { Keys, KeysMove } from "@parlor/core/keys";
import { BOARD, type Piece } from "@parlor/games/keys/frontend";
import type { Picture } from "../key-loop/framed-screen.ts";
import type { Page } from "../terminal/page.ts";

const MOVES: Readonly<Record<string, KeysMove>> = {
  up: { kind: "go", direction: "up" },
  down: { kind: "go", direction: "down" },
  left: { kind: "go", direction: "left" },
  right: { kind: "go", direction: "right" },
  w: { kind: "change", to: "previous" },
  e: { kind: "change", to: "next" },
};

function drawBoard(piece: Piece, { width, colours }: Page): string[] {
  const gap = width >= BOARD.columns * 3 + 2 ? " " : "";
  const square = (column: number, row: number): string =>
    column === piece.column && row === piece.row
      ? colours.bold(colours.yellow(piece.letter))
      : colours.dim("·");
  const rows = Array.from({ length: BOARD.rows }, (_, row) => {
    const squares = Array.from({ length: BOARD.columns }, (_, column) => square(column, row));
    return `│${gap}${squares.join(`${gap} `)}${gap}│`;
  });
  const edge = "─".repeat(BOARD.columns * (gap.length + 2) + gap.length - 1);
  return [`┌${edge}┐`, ...rows, `└${edge}┘`];
}

export const keysPicture: Picture<Keys> = {
  draw: ({ view }, page) => drawBoard(view, page),
  keys: () => ["Arrows move", "W and E change it"],
  press({ name }) {
    if (name === "q") return { kind: "line", line: "/quit" };
    const move = MOVES[name];
    return move ? { kind: "move", move } : null;
  },
};
