import { ok, type Result } from "@parlor/core";
import type { ScottTables, World } from "@parlor/core/adventure";
import type { Luck } from "@parlor/core/adventure/internal";
import type { Problem } from "@parlor/parsers";
import { type Format, looksLikeScott } from "@parlor/parsers/adventure/internal";
import type { AdventureOptions } from "./adventure.ts";
import type { Interpreter } from "./interpreter.ts";
import { scottInterpreter } from "./scott/interpreter.ts";
import { worldInterpreter } from "./world/interpreter.ts";

export const INTERPRETERS: Readonly<Record<Format, Interpreter>> = {
  yaml: worldInterpreter,
  scott: scottInterpreter,
};

/** An adventure's file, compiled. */
export type Compiled =
  | { readonly format: "yaml"; readonly tables: World }
  | { readonly format: "scott"; readonly tables: ScottTables };

type Reading = Result<Compiled, readonly Problem[]>;

function read(format: Format, source: string): Reading {
  if (format === "yaml") {
    const world = worldInterpreter.read(source);
    return world.ok ? ok({ format, tables: world.value }) : world;
  }
  const game = scottInterpreter.read(source);
  return game.ok ? ok({ format, tables: game.value }) : game;
}

// A file is read once to check it and again to start it, and a large one takes seconds.
let latest: { format: Format; source: string; reading: Reading } | null = null;

export function compile({ format, source }: Pick<AdventureOptions, "format" | "source">): Reading {
  if (latest?.format !== format || latest.source !== source) {
    latest = { format, source, reading: read(format, source) };
  }
  return latest.reading;
}

/** The options that play a file, which is told to be a world or a Scott Adams game by its content. */
export function openAdventure(
  name: string,
  source: string,
  chance: Luck = "random",
): Result<AdventureOptions, readonly Problem[]> {
  const format: Format = looksLikeScott(source) ? "scott" : "yaml";
  const compiled = compile({ format, source });
  return compiled.ok ? ok({ format, name, source, chance }) : compiled;
}
