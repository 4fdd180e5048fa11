import type { Direction } from "@parlor/core/adventure/internal";
import { OPPOSITE } from "./compass.ts";

/** An exit, and where it leads. */
export interface Way {
  readonly from: number;
  readonly direction: Direction;
  readonly to: number;
}

/** One line on a map: a way, and the way back if there is one. */
export interface Link extends Way {
  /** In a twisty passage, this is not the opposite of `direction`. */
  readonly back: Direction | null;
}

const keyOf = (from: number, to: number): string => `${from}>${to}`;

/** Pairs each way with a way back: the opposite one if it can, or else any that is left over. */
export function linksOf(ways: readonly Way[]): Link[] {
  const unpaired = new Map<string, Set<Direction>>();
  for (const { from, direction, to } of ways) {
    const key = keyOf(from, to);
    unpaired.set(key, (unpaired.get(key) ?? new Set<Direction>()).add(direction));
  }

  const links: Link[] = [];
  for (const isTwistAllowed of [false, true]) {
    for (const { from, direction, to } of ways) {
      const outward = unpaired.get(keyOf(from, to));
      if (!outward?.has(direction)) continue;
      const homeward = from === to ? undefined : unpaired.get(keyOf(to, from));
      const fits = (way: Direction): boolean => isTwistAllowed || way === OPPOSITE[direction];
      const back = [...(homeward ?? [])].find(fits) ?? null;
      if (!back && !isTwistAllowed) continue;
      outward.delete(direction);
      if (back) homeward?.delete(back);
      links.push({ from, direction, to, back });
    }
  }
  return links;
}

type Barred = Link & { readonly isGuarded?: boolean; readonly isBackGuarded?: boolean };

const isInOrOut = (direction: Direction): boolean => direction === "in" || direction === "out";

/** What a line tells a reader, leaving aside the directions. */
const passagesOf = ({ from, to, back, isGuarded, isBackGuarded }: Barred): string[] => [
  `${keyOf(from, to)} ${isGuarded === true}`,
  ...(back ? [`${keyOf(to, from)} ${isBackGuarded === true}`] : []),
];

/** An `out` that is only another word for `south` would be drawn as a second passage. */
export function withoutAliases<Line extends Barred>(links: readonly Line[]): Line[] {
  const mayBeAlias = ({ direction, back }: Line): boolean =>
    isInOrOut(direction) && (back === null || isInOrOut(back));
  const drawn = new Set(links.filter((link) => !mayBeAlias(link)).flatMap(passagesOf));
  const isDrawn = (link: Line): boolean => passagesOf(link).every((one) => drawn.has(one));
  return links.filter((link) => !mayBeAlias(link) || !isDrawn(link));
}
