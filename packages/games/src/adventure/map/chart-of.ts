import { unwrap } from "@parlor/core";
import type { AdventureOptions } from "../adventure.ts";
import { compile } from "../compiled.ts";
import { chartScott } from "../scott/chart.ts";
import { chartWorld } from "../world/chart.ts";
import type { Chart } from "./chart.ts";

export function chartOf(options: AdventureOptions): Chart {
  const compiled = unwrap(compile(options));
  const chart =
    compiled.format === "yaml" ? chartWorld(compiled.tables) : chartScott(compiled.tables);
  return { ...chart, title: chart.title || options.name };
}
