// Writes the report in api/ from the built declarations. With --check, compares with it instead.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { SUBPATHS } from "../subpaths.mjs";
import { root } from "../workspace.mjs";
import { reportOn, undocumentedIn } from "./report.mjs";

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function writeReport(folder) {
  const pages = SUBPATHS.map((subpath) => [`${subpath.replace("/", "-")}.md`, reportOn(subpath)]);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [name, text] of pages) writeFileSync(join(folder, name), text);
}

function checkReport() {
  const fresh = mkdtempSync(join(tmpdir(), "parlor-api-"));
  writeReport(fresh);
  const diff = spawnSync("git", ["--no-pager", "diff", "--no-index", "api", fresh], {
    cwd: root,
    stdio: "inherit",
  });
  rmSync(fresh, { recursive: true });
  if (diff.error) throw diff.error;
  if (diff.status === 0) return;
  fail("\nThe public API differs from api/. If you mean it to, run `npm run api` and commit that.");
}

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
if (values.check) checkReport();
else writeReport(join(root, "api"));

for (const subpath of SUBPATHS) {
  const names = undocumentedIn(subpath);
  if (names.length > 0) fail(`parlor/${subpath} has no doc comment for ${names.join(", ")}.`);
}
