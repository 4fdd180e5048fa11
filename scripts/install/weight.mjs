// Whoever only scores bridge must not pay for the other games, or for the solver.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SUBPATHS } from "../subpaths.mjs";
import { evaluate } from "./scratch.mjs";
import { settingsFor, vite } from "./web-tools.mjs";

const GAMES = SUBPATHS.flatMap((subpath) => /^core\/(.+)/.exec(subpath)?.[1] ?? []);

const SCORING = `export { duplicateScore, imps, matchpoints, parOf, scoreRubber } from "parlor/core/bridge";
  export { factsOf, parseBoards } from "parlor/parsers/bridge";
  export { unwrap } from "parlor/core";`;
/** These sit beside the table and its solver, which only a bundler can leave out. */
const SESSIONS = `export { rankingOf, scoreSession } from "parlor/games/bridge";`;
/** Shows that the search below would find them. */
const MORE = `export { createSolver } from "parlor/solver"; export { keys } from "parlor/core/keys";`;

/** The library's files name the source of each stretch of code in a `//#region` comment. */
function contentsOf(files) {
  const code = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const games = GAMES.filter((game) => new RegExp(`^//#region .*/dist/${game}/`, "m").test(code));
  return code.includes("WebAssembly") ? [...games, "WebAssembly"] : games;
}

function loadedByNode(project, entry) {
  const listScripts = `import { Session } from "node:inspector";
    await import("./${entry}");
    const session = new Session();
    session.connect();
    session.on("Debugger.scriptParsed", ({ params }) => console.log(params.url));
    session.post("Debugger.enable");`;
  const urls = evaluate(project, listScripts).split("\n");
  return urls.filter((url) => url.includes("/node_modules/")).map((url) => fileURLToPath(url));
}

async function bundledByVite(project, entry) {
  const build = { write: false, lib: { entry, formats: ["es"], fileName: "bundle" } };
  const [{ output }] = await vite.build({ ...settingsFor(project), build });
  return output
    .flatMap(({ modules }) => Object.entries(modules))
    .filter(([id, { renderedLength }]) => id.includes("/node_modules/") && renderedLength > 0)
    .map(([id]) => id);
}

export async function proveScoringIsLight(project) {
  writeFileSync(join(project, "scoring.js"), SCORING);
  writeFileSync(join(project, "sessions.js"), SESSIONS);
  writeFileSync(join(project, "more.js"), MORE);
  assert.deepEqual(contentsOf(await bundledByVite(project, "sessions.js")), ["bridge"]);
  for (const filesOf of [loadedByNode, bundledByVite]) {
    assert.deepEqual(contentsOf(await filesOf(project, "scoring.js")), ["bridge"], filesOf.name);
    const more = contentsOf(await filesOf(project, "more.js"));
    assert.ok(more.includes("keys") && more.includes("WebAssembly"), `${filesOf.name}: ${more}`);
  }
}
