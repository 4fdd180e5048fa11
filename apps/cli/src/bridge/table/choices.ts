import type { Prompt } from "@parlor/core";
import {
  type BridgeMatch,
  bidOf,
  type Call,
  type Card,
  cardsIn,
  STRAINS,
  SUITS,
} from "@parlor/core/bridge";
import { LEVELS } from "@parlor/games/bridge/frontend";

export type CallOrCard = Call | Card;

/** The legal calls or cards, in the rows where they are drawn. `null` is a gap. */
export type Grid = readonly (readonly (CallOrCard | null)[])[];

const BIDDING_BOX: readonly (readonly Call[])[] = [
  ["P", "X", "XX"],
  ...LEVELS.map((level) => STRAINS.map((strain) => bidOf(level, strain))),
];

export function callRows({ offer }: Prompt<BridgeMatch>): (Call | null)[][] {
  const legal = offer.moves.flatMap((move) => (move.kind === "call" ? move.call : []));
  const rows = BIDDING_BOX.map((row) => row.map((call) => (legal.includes(call) ? call : null)));
  return rows.filter((row) => row.some(Boolean));
}

export const cardsOffered = (prompt: Prompt<BridgeMatch> | null): Card[] =>
  prompt?.offer.moves.flatMap((move) => (move.kind === "card" ? move.card : [])) ?? [];

export function gridOf(prompt: Prompt<BridgeMatch> | null): Grid {
  if (prompt?.id === "call") return callRows(prompt);
  const cards = cardsOffered(prompt);
  return SUITS.map((suit) => cardsIn(cards, suit)).filter((row) => row.length > 0);
}

/** A pass, or the lowest card of a forced suit. A lead or a discard has no natural first choice. */
export function firstChoice(grid: Grid): CallOrCard | null {
  const [row, ...others] = grid;
  if (row?.[0] === "P") return "P";
  return others.length === 0 ? (row?.at(-1) ?? null) : null;
}

const STEPS: Readonly<Record<string, number>> = { left: -1, up: -1, right: 1, down: 1 };

export const isArrow = (name: string): boolean => Object.hasOwn(STEPS, name);

/** Left and right run through every choice; up and down keep to the nearest column. */
export function steer(grid: Grid, chosen: CallOrCard | null, arrow: string): CallOrCard | null {
  const all = grid.flat().filter((choice) => choice !== null);
  const step = STEPS[arrow] ?? 0;
  if (chosen === null) return all.at(step < 0 ? -1 : 0) ?? null;
  if (arrow === "left" || arrow === "right" || grid.length === 1)
    return all.at((all.indexOf(chosen) + step) % all.length) ?? null;

  const from = grid.findIndex((row) => row.includes(chosen));
  const column = grid[from]?.indexOf(chosen) ?? 0;
  const row = grid.at((from + step) % grid.length) ?? [];
  return row.slice(column).find(Boolean) ?? row.findLast(Boolean) ?? null;
}
