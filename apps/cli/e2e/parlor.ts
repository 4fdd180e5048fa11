import { spawn, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../../../dist/cli/main.js", import.meta.url));

function copyProgram(folder) {
  cpSync(dirname(MAIN), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  return join(folder, "main.js");
}

/** The built program, in a folder and with a home that last for one test. */
export function sandbox({ hasOwnCopy = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const options = {
    cwd: folder,
    env: { PATH: process.env.PATH, PARLOR_HOME: join(folder, "home") },
  };
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const main = hasOwnCopy ? copyProgram(join(folder, "program")) : MAIN;

  const run = (args, input = "") =>
    spawnSync(process.execPath, [main, ...args], {
      ...options,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });

  function start(args) {
    const child = spawn(process.execPath, [main, ...args], options);
    onTestFinished(() => void child.kill("SIGKILL"));
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const nextLine = async () => (await lines.next()).value;
    const nextRecord = async () => JSON.parse(await nextLine());
    const send = (line) => {
      child.stdin.write(`${line}\n`);
      return nextRecord();
    };
    return { child, nextLine, nextRecord, send };
  }

  return {
    folder,
    run,
    /** Runs a line of sh, in which `parlor` is a command. */
    shell: (line, input = "") =>
      spawnSync("sh", ["-c", `parlor() { "${process.execPath}" "${main}" "$@"; }; ${line}`], {
        ...options,
        input,
        encoding: "utf8",
      }),
    /** Has every later run begin with this module, or with none. */
    preload(source) {
      if (source) writeFileSync(join(folder, ".preload.mjs"), source);
      options.env.NODE_OPTIONS = source ? "--import=./.preload.mjs" : "";
    },
    start,
    path: (name) => join(folder, name),
    /** Types the lines with `--json`, and gives the records. */
    records: (args, lines = []) => recordsIn(run([...args, "--json"], typed(lines)).stdout),
  };
}

export const typed = (lines) => lines.map((line) => `${line}\n`).join("");

export const recordsIn = (output) =>
  output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** From the first question of the modern trail to its first fortnight. */
export const OUTFITTING = ["no", "Ada, Bo", "250", "$200", "50", "50", "80"];
