import { err, ok, type Result } from "@parlor/core";
import type { World } from "@parlor/core/adventure";
import { faultIn, type Problem } from "../../problem.ts";
import { compile } from "./compile.ts";
import { Diagnostics } from "./diagnostics.ts";
import { readYaml } from "./yaml/read-yaml.ts";
import { cleanSource, isLongerThan, markBeyond } from "./yaml/source.ts";

export const MAX_WORLD_BYTES: number = 8 * 1024 * 1024;

const MOST_MARKS = 500_000;
const TOO_MANY_MARKS =
  "a world can have at most 500,000 lines, commas, brackets and list items in all";

/** Compiles a world's YAML into tables, or lists its mistakes in the order of the file. */
export function parseWorld(source: string): Result<World, readonly Problem[]> {
  if (isLongerThan(source, MAX_WORLD_BYTES)) {
    return err([faultIn("", "at most 8 MB", "a world can be at most 8 MB, and this is larger")]);
  }
  const report = new Diagnostics(cleanSource(source));
  const excess = markBeyond(report.source, MOST_MARKS);
  if (excess !== null) {
    report.add({ at: excess, end: excess }, "a smaller world", TOO_MANY_MARKS);
    return err(report.problems());
  }
  const root = readYaml(report);
  const world = root && compile(root, report);
  return world && report.isClean ? ok(world) : err(report.problems());
}
