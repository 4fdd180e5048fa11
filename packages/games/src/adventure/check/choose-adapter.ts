import { unwrap } from "@parlor/core";
import type { AdventureOptions } from "../adventure.ts";
import { compile } from "../compiled.ts";
import { scottSearchAdapter } from "../scott/search-adapter.ts";
import { worldSearchAdapter } from "../world/search-adapter.ts";
import type { SearchAdapter } from "./search-adapter.ts";

export function searchAdapterFor(options: AdventureOptions, winText?: string): SearchAdapter {
  const compiled = unwrap(compile(options));
  return compiled.format === "yaml"
    ? worldSearchAdapter(compiled.tables, options.chance, winText)
    : scottSearchAdapter(compiled.tables, options.chance, winText);
}
