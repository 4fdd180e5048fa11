export interface Spot {
  readonly x: number;
  readonly y: number;
  /** From 0 to 1, for varying size or colour. */
  readonly chance: number;
}

export interface Area {
  readonly width: number;
  readonly top: number;
  readonly bottom: number;
}

/** From 0 to 1, and always the same for a seed, so that nothing jumps between renders. */
function noise(seed: number): number {
  const value = Math.sin(seed * 91.7) * 7919;
  return value - Math.floor(value);
}

/** Spots that look random but never clump: each has its own column. Farthest first. */
export function scatter(count: number, { width, top, bottom }: Area): Spot[] {
  const spots = Array.from({ length: count }, (_, index) => {
    const seed = index * 3 + count + top;
    return {
      x: Math.round(((index + noise(seed)) * width) / count),
      y: Math.round(top + noise(seed + 1) * (bottom - top)),
      chance: noise(seed + 2),
    };
  });
  return spots.sort((a, b) => a.y - b.y);
}

/** Path data that repeats one relative stroke at every spot. */
export const strokesAt = (spots: readonly Spot[], stroke: string): string =>
  spots.map(({ x, y }) => `M${x} ${y}${stroke}`).join("");
