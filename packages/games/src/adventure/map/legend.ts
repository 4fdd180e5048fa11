import type { Journey, Plan } from "./plan.ts";
import { badge, label, path, placed } from "./xml.ts";

const ROW = 22;
const COLUMN = 200;
const LETTER_WIDTH = 6.6;
const INDENT = 40;

const SYMBOLS: readonly (readonly [meaning: string, picture: string])[] = [
  ["The start", path("floor start", "M2 -7h26v14H2z")],
  ["One way", path("ink", "M0 0h24") + path("arrow", "M30 0l-9 -4v8z")],
  ["Up, down, in or out", path("stairs", "M0 0h30")],
  ["A door or a condition", path("ink", "M0 0h30") + path("gate", "M15 -6v12")],
  ["A journey by rule", path("journey", "M0 0h30")],
];

function describe({ rooms }: Plan, { from, to, commands, isGuarded }: Journey): string {
  const origin = from === null ? "Many rooms" : rooms.get(from)?.name;
  const proviso = isGuarded ? " (on a condition)" : "";
  return `${commands.join(", ")}${proviso}: ${origin} → ${rooms.get(to)?.name}`;
}

export function clipped(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** What the marks mean, and then each journey by its number. It is drawn from 0, 0. */
export function keyTo(plan: Plan, width: number): { parts: string[]; height: number } {
  const entry = (x: number, row: number, picture: string, text: string): string =>
    placed({ x, y: row * ROW }, [picture, label("key", { x: INDENT, y: 0 }, text)]);
  const columns = Math.floor(width / COLUMN);
  const symbols = SYMBOLS.map(([meaning, picture], index) =>
    entry((index % columns) * COLUMN, Math.floor(index / columns), picture, meaning),
  );
  const rows = Math.ceil(SYMBOLS.length / columns);
  const letters = Math.floor((width - INDENT) / LETTER_WIDTH);
  const journeys = plan.journeys.map((journey, index) => {
    const text = clipped(describe(plan, journey), letters);
    return entry(0, rows + index + 0.5, badge({ x: 15, y: 0 }, index + 1), text);
  });
  return { parts: [...symbols, ...journeys], height: (rows + journeys.length) * ROW };
}
