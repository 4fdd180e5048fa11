import { fileURLToPath } from "node:url";

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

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
