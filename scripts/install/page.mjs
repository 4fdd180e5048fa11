// Builds a page that uses the whole library, and opens it in Chromium.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { SUBPATHS } from "../subpaths.mjs";
import { root } from "../workspace.mjs";
import { importingAll } from "./library.mjs";
import { chromium, settingsFor, vite } from "./web-tools.mjs";

const onPath = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome",
].flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
const executablePath = process.env.CHROME_PATH || onPath.find(existsSync);

const LOAD_EVERY_GAME = `import { CATALOGUE } from "parlor/games";
  const boxes = await Promise.all(CATALOGUE.map((listing) => listing.load()));
  const isWhole = boxes.every((box, at) => box.game.id === CATALOGUE[at].id);
  document.title = library.filter((module) => Object.keys(module).length > 0).length + " " + isWhole;`;

/** The solver's example, with every other subpath added to it. */
function writePage(project) {
  cpSync(join(root, "examples/solve-in-a-page"), project, { recursive: true });
  writeFileSync(join(project, "all.js"), importingAll("parlor") + LOAD_EVERY_GAME);
  const html = readFileSync(join(project, "index.html"), "utf8");
  const script = '<script type="module" src="./all.js"></script>';
  writeFileSync(join(project, "index.html"), html.replace("</body>", `${script}</body>`));
}

async function visit(url) {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    page.on("pageerror", (fault) => console.error(fault));
    await page.goto(url);
    await page.locator("#many", { hasText: /\d+ \d+ \d+/ }).waitFor();
    await page.waitForFunction(() => /^\d/.test(document.title));
    assert.deepEqual(await page.locator("output").allTextContents(), ["5", "6 9 4 "]);
    assert.equal(await page.title(), `${SUBPATHS.length} true`);
  } finally {
    await browser.close();
  }
}

export async function provePage(project) {
  writePage(project);
  await vite.build(settingsFor(project));
  if (!executablePath) {
    assert.notEqual(process.env.CI, "true", "there is no Chromium on PATH or in CHROME_PATH");
    return console.warn("The page was built but not opened: there is no Chromium.");
  }
  const preview = { host: "127.0.0.1", port: 0 };
  const server = await vite.preview({ ...settingsFor(project), preview });
  try {
    await visit(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}
