import { readFileSync } from "node:fs";
import type { World } from "@parlor/core/adventure";
import { parseWorld } from "../parse.ts";

export function compiled(source: string): World {
  const result = parseWorld(source);
  if (!result.ok) throw new Error(mistakes(source).join("\n"));
  return result.value;
}

/** Each as `line:column message`. */
export function mistakes(source: string): string[] {
  const result = parseWorld(source);
  return result.ok ? [] : result.error.map((each) => `${each.line}:${each.column} ${each.message}`);
}

export const ROOT: URL = new URL("../../../../../../", import.meta.url);
export const readProjectFile = (path: string): string => readFileSync(new URL(path, ROOT), "utf8");

/** A world that uses every part of the format. */
export const MANOR: string = readFileSync(new URL("manor.yaml", import.meta.url), "utf8");
