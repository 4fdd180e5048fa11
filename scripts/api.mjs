// Writes the report in api/ from the built declarations. With --check, compares with it instead.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "tsdown";
import { compiled, SUBPATHS } from "./subpaths.mjs";
import { root } from "./workspace.mjs";

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

/** A subpath's declarations in one piece. What it takes from another public subpath stays an import. */
async function declarationsOf(subpath) {
  const [{ chunks }] = await build({
    config: false,
    entry: compiled(subpath, "index.d.ts"),
    deps: {
      neverBundle: SUBPATHS.map((name) => new RegExp(`^@parlor/${name}$`)),
      onlyBundle: false,
    },
    dts: { dtsInput: true, emitDtsOnly: true, oxc: true },
    write: false,
    clean: false,
    logLevel: "error",
  });
  return chunks[0].code.replace(/^\/\/#(end)?region.*\n/gm, "").replaceAll("@parlor/", "parlor/");
}

function undocumentedIn(code) {
  const exported = code.slice(code.lastIndexOf("export {")).match(/[\w$]+/g);
  const declaration = /(\*\/\n)?^(?:declare )?(?:function|const|class|interface|type) ([\w$]+)/gm;
  const found = [...code.matchAll(declaration)];
  // Overloads share a name, and the first has the comment.
  return exported.filter((name) => {
    const first = found.find((match) => match[2] === name);
    return first && !first[1];
  });
}

const pages = [];
for (const subpath of SUBPATHS) {
  const code = (await declarationsOf(subpath)).trim();
  const names = undocumentedIn(code);
  if (names.length > 0) fail(`parlor/${subpath} has no doc comment for ${names.join(", ")}.`);
  const note =
    "Written by `npm run api`. Only the names in the last statement can be imported from here.";
  pages.push([
    `${subpath.replace("/", "-")}.md`,
    `# parlor/${subpath}\n\n${note}\n\n\`\`\`ts\n${code}\n\`\`\`\n`,
  ]);
}

function writeReport(folder) {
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
