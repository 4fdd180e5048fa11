import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, useSite } from "./site.ts";

describe.skipIf(!hasBrowser)("the solver, in someone else's page", () => {
  const root = fileURLToPath(new URL("../../../examples/solve-in-a-page", import.meta.url));
  const outDir = mkdtempSync(join(tmpdir(), "parlor-"));
  beforeAll(() =>
    build({ root, base: "./", configFile: false, logLevel: "error", build: { outDir } }),
  );
  afterAll(() => rmSync(outDir, { recursive: true }));
  const visit = useSite(outDir);

  // The answers are DDS's.
  test("needs no set-up, on the page's thread or in web workers", async () => {
    const page = await visit();
    await expect.poll(() => page.locator("output").allTextContents()).toEqual(["5", "6 9 4 "]);
  });
});
