import { unwrap } from "@parlor/core";
import type { AdventureOptions } from "./adventure.ts";
import { compile } from "./compiled.ts";
import { chartScott } from "./scott/chart.ts";
import { chartWorld } from "./world/chart.ts";

export interface Transition {
  readonly from: number;
  readonly event: number;
  readonly to: number;
  /** Whether a door or a condition stands in the way. */
  readonly isGuarded: boolean;
}

/** An adventure's rooms as a state machine. */
export interface Chart {
  readonly title: string;
  readonly start: number;
  /** By ordinal. The `id` is the author's name for it, and the `name` the player's. */
  readonly rooms: readonly { readonly id: string; readonly name: string }[];
  /** By ordinal: the twelve directions, and then every other command that moves the player. */
  readonly events: readonly string[];
  readonly transitions: readonly Transition[];
}

export function chartOf(options: AdventureOptions): Chart {
  const compiled = unwrap(compile(options));
  const chart =
    compiled.format === "yaml" ? chartWorld(compiled.tables) : chartScott(compiled.tables);
  return { ...chart, title: chart.title || options.name };
}
