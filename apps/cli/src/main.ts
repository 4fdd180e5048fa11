#!/usr/bin/env node
import { inspect } from "node:util";
import { reasonFor } from "@parlor/games/frontend";
import { CommanderError } from "commander";
import { createProgram } from "./commands/program.ts";
import { EXIT, Failure } from "./failure.ts";
import { onOutputError, warn, writeError } from "./terminal/output.ts";
import { printable } from "./terminal/printable.ts";

function report(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  const cause = reasonFor(error);
  const message = error instanceof Failure ? cause : `something went wrong inside Parlor: ${cause}`;
  warn(message);
  if (process.env.PARLOR_DEBUG) writeError(`${printable(inspect(error))}\n`);
  return error instanceof Failure ? error.status : EXIT.failed;
}

process.stdout.on("error", onOutputError);
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => process.exit(report(error)));

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
