// A folder outside the checkout, and the means to run things in it.
import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), "parlor-install-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** Gives what a program printed, or throws with all that it said. */
export function run(cwd, program, args, input = "") {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    input,
    encoding: "utf8",
  });
  if (status === 0) return stdout;
  throw error ?? new Error(`${program} ${args.join(" ")} failed in ${cwd}:\n${stdout}${stderr}`);
}

export const node = (cwd, ...args) => run(cwd, process.execPath, args);

/** Runs a module, given as text, as if it were a file in `cwd`. */
export const evaluate = (cwd, code) => run(cwd, process.execPath, ["--input-type=module"], code);

export async function npm(cwd, ...args) {
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error", "--prefer-offline"];
  const command = [process.env.npm_execpath, ...args, ...quiet];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd });
  return stdout;
}

export function emptyProject(name) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  return project;
}
