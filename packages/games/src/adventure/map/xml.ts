import type { Point } from "./drawing.ts";

/** One line, without the control codes, lone surrogates and noncharacters that XML forbids. */
export const legible = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, "\ufffd");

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
