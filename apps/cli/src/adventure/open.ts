import { existsSync } from "node:fs";
import { parse } from "node:path";
import { type AdventureOptions, BUNDLED, openAdventure } from "@parlor/games/adventure";
import {
  type Luck,
  listed,
  MAX_WORLD_BYTES,
  whyNoAdventure,
} from "@parlor/games/adventure/frontend";
import { counted, suggest, tidy } from "@parlor/games/frontend";
import { formatProblem } from "@parlor/parsers";
import { Failure } from "../failure.ts";
import { nameOf, readText } from "../files/read.ts";

const NAMES = BUNDLED.map(({ name }) => name);

async function sourceOf(world: string): Promise<string> {
  const bundled = BUNDLED.find(({ name }) => name === tidy(world));
  if (bundled) return bundled.source;
  if (/^\w+$/.test(world) && !existsSync(world)) {
    const meant = suggest(tidy(world), NAMES);
    const advice = meant ? `did you mean "${meant}"?` : `the bundled ones are ${listed(NAMES)}`;
    throw new Failure(`there is no file or world called "${world}"; ${advice}`);
  }
  const text = await readText(world, MAX_WORLD_BYTES);
  const reason = whyNoAdventure(world, text);
  if (reason) throw new Failure(`${nameOf(world)} cannot be opened. ${reason}`);
  return text;
}

/** Opens a bundled world or a file, or fails with every mistake in it. */
export async function openWorld(
  world: string | undefined,
  chance: Luck,
): Promise<AdventureOptions> {
  const chosen = world ?? NAMES[0] ?? "";
  const opened = openAdventure(parse(nameOf(chosen)).name, await sourceOf(chosen), chance);
  if (opened.ok) return opened.value;
  const lines = opened.error.map((problem) => formatProblem(nameOf(chosen), problem));
  const heading = `${nameOf(chosen)} has ${counted(lines.length, "mistake")}:`;
  throw new Failure((lines.length > 1 ? [heading, ...lines] : lines).join("\n"));
}
