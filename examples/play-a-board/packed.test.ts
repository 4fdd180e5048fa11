import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));

test("the example compiles and runs in a project that has only the packed package", () => {
  const project = mkdtempSync(join(tmpdir(), "parlor-project-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const node = (cwd, ...args) =>
    execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: "pipe" });
  const npm = (cwd, ...args) =>
    node(cwd, process.env.PARLOR_NPM, ...args, "--ignore-scripts", "--offline", "--no-audit");

  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  copyFileSync(join(root, "examples/play-a-board/main.ts"), join(project, "main.ts"));
  const tarball = npm(root, "pack", "--pack-destination", project).trim().split("\n").at(-1);
  npm(project, "install", `./${tarball}`);
  node(
    project,
    join(root, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "main.ts",
  );

  // South takes the ace and king of trumps, and West the rest.
  expect(node(project, "main.js")).toMatch(/^4SX by W, 11 tricks: -690 to North-South\n$/);
});
