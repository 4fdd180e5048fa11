import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { cpuSeconds } from "../measure.ts";
import { type Reply, replier } from "./reply.ts";

export interface Contestant {
  readonly name: string;
  ask(questions: readonly string[]): Promise<Reply>;
  stop(): Promise<void>;
}

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** The time is the whole process's, so what V8 spends compiling is counted against us. */
export function startNode(): Contestant {
  const reply = replier();
  let milliseconds = 0;
  return {
    name: "Parlor in Node",
    async ask(questions) {
      const start = cpuSeconds();
      const replied = reply(questions);
      milliseconds += 1000 * (cpuSeconds() - start);
      return { ...replied, milliseconds };
    },
    async stop() {},
  };
}

/** A program that reads lines of questions, with semicolons between, and prints replies as JSON. */
function startProgram(name: string, command: string, args: readonly string[] = []): Contestant {
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    name,
    async ask(questions) {
      child.stdin.write(`${questions.join(";")}\n`);
      const line = await lines.next();
      if (line.done) throw new Error(`${name} ended without answering.`);
      return JSON.parse(line.value);
    },
    async stop() {
      child.stdin.end();
      await once(child, "exit");
    },
  };
}

export const startChromium = (): Contestant =>
  startProgram("Parlor in Chromium", process.execPath, [beside("chromium.mjs")]);

export function startLibdds(): Contestant {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const program = join(folder, "libdds");
  execFileSync("g++", ["-O2", beside("libdds.cpp"), "-ldds", "-o", program]);
  return startProgram("libdds", program);
}
