// The workspace's packages, each packed on its own.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { PACKAGES } from "../subpaths.mjs";
import { pnpmQuietly } from "../workspace.mjs";
import { npm, scratch } from "./scratch.mjs";

export async function provePublintPasses(tarball) {
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  const { messages, pkg } = await publint({ pack, level: "warning" });
  const faults = messages.map((message) => formatMessage(message, pkg, { color: false }));
  assert.deepEqual(faults, [], `publint on ${pkg.name}:\n${faults.join("\n")}`);
}

export async function installPackages(project) {
  const folder = join(scratch, "packed");
  mkdirSync(folder);
  pnpmQuietly("--filter", "./packages/*", "pack", "--pack-destination", folder);
  const tarballs = readdirSync(folder).map((name) => join(folder, name));
  for (const tarball of tarballs) await provePublintPasses(tarball);
  await npm(project, "install", ...tarballs);

  for (const name of PACKAGES) {
    const home = join(project, "node_modules/@parlor", name);
    for (const file of ["LICENSE", "README.md"])
      assert.ok(existsSync(join(home, file)), `@parlor/${name} has no ${file}`);
    const manifest = readFileSync(join(home, "package.json"), "utf8");
    assert.doesNotMatch(manifest, /parlor-source|workspace:|catalog:/);
  }
}
