import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { followHints } from "../packages/games/src/adventure/testing/follow-hints.ts";
import { hasReference, referencePath } from "./reference.ts";

describe.skipIf(!hasReference)("after some wandering, hints win", () => {
  test.each(["sampler1.dat", "desert.dat", "crystal.sao", "nosferatu.sao"])("%s", async (file) => {
    const source = readFileSync(referencePath("adventure", "games", file), "latin1");
    expect((await followHints(source, { seed: file, detour: 6 })).said).toMatch(
      /Well done|You win/,
    );
  });
});
