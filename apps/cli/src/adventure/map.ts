import { formatDot, formatSvg, planOf } from "@parlor/games/adventure/frontend";
import type { OutputFlags } from "../commands/flags.ts";
import { misuse } from "../failure.ts";
import { writeText } from "../files/destination.ts";
import { openWorld } from "./open.ts";

interface MapFlags extends OutputFlags {
  readonly to?: "svg" | "dot";
}

const FORMATTERS = { svg: formatSvg, dot: formatDot } as const;

function formatFor(output = ""): keyof typeof FORMATTERS {
  if (/\.(?:png|jpe?g|pdf|ya?ml|dat|sao)$/i.test(output)) {
    throw misuse(
      `a map is SVG or Graphviz text, which ${output} would not suggest; end the name in .svg or .dot`,
    );
  }
  return /\.(?:dot|gv)$/i.test(output) ? "dot" : "svg";
}

export async function drawMap(world: string, flags: MapFlags): Promise<void> {
  const format = FORMATTERS[flags.to ?? formatFor(flags.output)];
  await writeText(flags, format(planOf(await openWorld(world, "random"))));
}
