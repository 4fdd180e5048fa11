import { reasonFor } from "@parlor/core/internal";

export function law(holds: unknown, name: string): asserts holds {
  if (!holds) throw new Error(name);
}

/** A broken law, with what it takes to see it broken again. */
export const breach = (game: string, seed: string, cause: unknown): Error =>
  new Error(`${game}, seed "${seed}": ${reasonFor(cause)}`, { cause });
