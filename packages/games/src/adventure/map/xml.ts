import type { Point } from "./drawing.ts";
import { legible } from "./legible.ts";

export const escaped = (text: string): string =>
  legible(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export const path = (kind: string, line: string): string => `<path class="${kind}" d="${line}"/>`;

export const label = (kind: string, { x, y }: Point, text: string): string =>
  `<text class="${kind}" x="${x.toFixed(1)}" y="${y.toFixed(1)}">${escaped(text)}</text>`;

export const placed = ({ x, y }: Point, parts: readonly string[]): string =>
  `<g transform="translate(${x} ${y})">${parts.join("")}</g>`;

/** The number that ties a journey to its line of the key. */
export const badge = (at: Point, number: number): string =>
  `<circle cx="${at.x.toFixed(1)}" cy="${at.y.toFixed(1)}" r="7"/>${label("number", at, String(number))}`;
