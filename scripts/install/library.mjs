// Uses the library from a project, as `parlor/core` or as `@parlor/core`, whichever `scope` says.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SUBPATHS } from "../subpaths.mjs";
import { root } from "../workspace.mjs";
import { evaluate, node } from "./scratch.mjs";

const STRICT = ["--strict", "--exactOptionalPropertyTypes", "--noUncheckedIndexedAccess"];

const tsc = (project, ...args) =>
  node(project, join(root, "node_modules/typescript/bin/tsc"), "--target", "es2023", ...args);

/** A module that imports every subpath, and exports them as `library`. */
export function importingAll(scope) {
  const imports = SUBPATHS.map((subpath, at) => `import * as m${at} from "${scope}/${subpath}";`);
  return `${imports.join("\n")}\nexport const library = [${SUBPATHS.map((_, at) => `m${at}`)}];\n`;
}

export function proveImports(project, scope) {
  const count = "console.log(library.filter((module) => Object.keys(module).length > 0).length);";
  assert.equal(Number(evaluate(project, importingAll(scope) + count)), SUBPATHS.length);
}

/** No `skipLibCheck`, so every declaration is checked. `libs` are all that they may lean on. */
export function proveTypes(project, scope, libs) {
  const misuse = `import { duplicateScore } from "${scope}/core/bridge";
    // @ts-expect-error: there is no level 8, unless the types have been lost
    duplicateScore({ level: 8, strain: "S", doubling: "X" }, 11, true);`;
  writeFileSync(join(project, "all.ts"), importingAll(scope) + misuse);
  const check = [...STRICT, "--noEmit", "--lib", libs, "all.ts"];
  tsc(project, ...check, "--module", "nodenext");
  tsc(project, ...check, "--module", "preserve", "--moduleResolution", "bundler");
}

export function proveExamples(project, scope) {
  const examples = join(root, "examples");
  const sources = readdirSync(examples, { recursive: true }).filter((name) =>
    /(?<!\.test)\.ts$/.test(name),
  );
  for (const name of sources) {
    const code = readFileSync(join(examples, name), "utf8");
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), code.replaceAll('"parlor/', `"${scope}/`));
  }
  const types = ["--typeRoots", join(root, "node_modules/@types"), "--types", "node"];
  const emit = ["--module", "nodenext", "--rewriteRelativeImportExtensions"];
  tsc(project, "--strict", ...types, ...emit, ...sources);

  // examples.test.ts says why these are right.
  const file = join(examples, "score-a-file/club-night.pbn");
  assert.match(node(project, "score-a-file/main.js", file), /NS -420; best play takes 10/);
  assert.match(node(project, "spoof/main.js"), /The save holds 2 moves/);
}

export function provePrivacy(project) {
  const [chunk] = readdirSync(join(project, "node_modules/parlor/dist/lib/chunks"))
    .filter((name) => name.endsWith(".js"))
    .map((name) => name.replace(/\.js$/, ""));
  const closed = [
    "core/internal",
    "core/bridge/internal",
    "core/engine",
    chunk,
    `chunks/${chunk}`,
    `dist/lib/chunks/${chunk}.js`,
    "dist/cli/main.js",
  ];
  const attempts = `for (const path of ${JSON.stringify(closed)})
    console.log(path, await import("parlor/" + path).then(() => "opens", ({ code }) => code));`;
  for (const line of evaluate(project, attempts).trim().split("\n"))
    assert.match(line, /ERR_(PACKAGE_PATH_NOT_EXPORTED|MODULE_NOT_FOUND)$/);
}

export function proveLicences(project) {
  const read = (file) => readFileSync(join(project, "node_modules/parlor", file), "utf8");
  assert.match(read("LICENSE"), /MIT/);
  assert.match(read("dist/lib/licences.txt"), /Name: immer\n(.+\n)+\n(.*\n){0,6}Copyright/);
  assert.match(read("dist/cli/licences.txt"), /Name: commander\n(.+\n)+\n(.*\n){0,6}Copyright/);
  assert.match(read("dist/cli/site/licences.txt"), /## preact /);
}
