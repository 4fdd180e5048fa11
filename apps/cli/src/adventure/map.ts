import { formatDot, formatSvg, planOf } from "@parlor/games/adventure/internal";
import { isSameFile, openDestination } from "../destination.ts";
import { EXIT, Failure } from "../failure.ts";
import { openWorld } from "./open.ts";

export interface MapFlags {
  readonly output?: string;
  readonly to?: "svg" | "dot";
}

const FORMATTERS = { svg: formatSvg, dot: formatDot } as const;

function formatFor(output = ""): keyof typeof FORMATTERS {
  if (/\.(?:png|jpe?g|pdf|ya?ml|dat|sao)$/i.test(output)) {
    throw new Failure(
      `a map is SVG or Graphviz text, which ${output} would not suggest; end the name in .svg or .dot`,
      EXIT.usage,
    );
  }
  return /\.(?:dot|gv)$/i.test(output) ? "dot" : "svg";
}

export async function drawMap(world: string, { output, to }: MapFlags): Promise<void> {
  if (await isSameFile(world, output)) {
    throw new Failure(`${output} is the world itself, and was left alone; choose another name`);
  }
  const format = FORMATTERS[to ?? formatFor(output)];
  const drawing = format(planOf(await openWorld(world, "random")));
  const destination = await openDestination(output);
  await destination.write(drawing);
  await destination.finish();
}
