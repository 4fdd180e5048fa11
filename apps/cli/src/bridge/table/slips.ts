import { existsSync } from "node:fs";
import { suggest, tidy } from "@parlor/parsers/internal";
import { EXIT, Failure } from "../../failure.ts";

/** A bare word where the file should be is most likely a mistyped subcommand. */
export function checkIsNoTool(file: string, tools: readonly string[]): void {
  if (!/^\w+$/.test(file) || existsSync(file)) return;
  const meant = suggest(tidy(file), tools);
  const missing = `there is no file or command called "${file}"`;
  if (meant) throw new Failure(`${missing}; did you mean "${meant}"?`, EXIT.usage);
  throw new Failure(`${missing}; the commands are ${tools.join(", ")}`);
}
