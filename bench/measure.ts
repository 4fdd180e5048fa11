import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

/** The error is the standard error of the mean. */
export function meanAndError(values: readonly number[]): { mean: number; error: number } {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares) / values.length };
}

/**
 * Runs a script once for each core, with its share and the number of shares after its arguments, and
 * gives the JSON that each printed. Threads would not do, since CPU time is counted by process.
 */
export function inShares<Output>(script: URL, args: readonly string[]): Promise<Output[]> {
  const shares = availableParallelism();
  const command = [...process.execArgv, fileURLToPath(script), ...args];
  return Promise.all(
    Array.from({ length: shares }, async (_, share): Promise<Output> => {
      const { stdout } = await promisify(execFile)(
        process.execPath,
        [...command, `${share}`, `${shares}`],
        { maxBuffer: 2 ** 28 },
      );
      return JSON.parse(stdout);
    }),
  );
}

export function secondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export const whole = (number: number): string => Math.round(number).toLocaleString("en-US");

/** As Markdown, ready for docs/figures.md. */
export function printTable(title: string, rows: readonly (readonly string[])[]): void {
  const [heading = [], ...body] = rows;
  const lines = [heading, heading.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

export const PARLOR: string = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
