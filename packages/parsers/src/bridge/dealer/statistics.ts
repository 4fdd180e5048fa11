import type { Compiler } from "./compile.ts";
import type { Value } from "./operators.ts";
import type { Axis, Statistic } from "./script.ts";

/** Counts something over the deals produced. Its report is laid out as `dealer` lays it out. */
export interface Accumulator {
  count(): void;
  report(): string;
}

export const accumulatorOf = (statistic: Statistic, compiler: Compiler): Accumulator =>
  statistic.kind === "average"
    ? average(statistic.label, compiler.compile(statistic.value))
    : frequency(statistic, compiler);

function average(label: string, value: Value): Accumulator {
  let sum = 0;
  let deals = 0;
  return {
    count() {
      sum += value();
      deals++;
    },
    report: () => `${label && `${label}: `}${Number((sum / deals).toPrecision(6))}\n`,
  };
}

type Table = Extract<Statistic, { kind: "frequency" }>;

function frequency({ label, rows, columns }: Table, compiler: Compiler): Accumulator {
  const rowValue = compiler.compile(rows.value);
  const columnValue = columns && compiler.compile(columns.value);
  const counts = new Float64Array(binsAlong(rows) * (columns ? binsAlong(columns) : 1));
  return {
    count() {
      let cell = binOf(rows, rowValue());
      if (columns && columnValue) cell = cell * binsAlong(columns) + binOf(columns, columnValue());
      counts[cell] = (counts[cell] ?? 0) + 1;
    },
    report() {
      const body = columns ? grid(rows, columns, [...counts]) : histogram(rows, [...counts]);
      return `Frequency ${label}:\n${body}`;
    },
  };
}

/** One for each value within the bounds, with one before for all lower and one after for all higher. */
const binsAlong = ({ low, high }: Axis): number => high - low + 3;

const binOf = ({ low, high }: Axis, value: number): number =>
  value < low ? 0 : (value > high ? high + 1 : value) - low + 1;

function namesAlong(axis: Axis, width: number): string[] {
  const values = Array.from({ length: binsAlong(axis) - 2 }, (_, step) => axis.low + step);
  return ["Low", ...values.map((value) => String(value).padStart(width)), "High"];
}

const sumOf = (counts: readonly number[]): number => counts.reduce((sum, one) => sum + one, 0);

function histogram(axis: Axis, counts: readonly number[]): string {
  const lines = namesAlong(axis, 5).map((name, bin) => {
    const isEmptyEnd = counts[bin] === 0 && (bin === 0 || bin === counts.length - 1);
    return isEmptyEnd ? "" : `${name}\t${String(counts[bin]).padStart(8)}\n`;
  });
  return lines.join("");
}

function grid(rows: Axis, columns: Axis, counts: readonly number[]): string {
  const width = binsAlong(columns);
  const body = Array.from({ length: binsAlong(rows) }, (_, row) =>
    counts.slice(row * width, (row + 1) * width),
  );
  const totals = Array.from({ length: width }, (_, column) =>
    sumOf(body.map((cells) => cells[column] ?? 0)),
  );
  const names = [...namesAlong(rows, 4), "Sum"];
  const nameWidth = names.reduce((widest, { length }) => Math.max(widest, length), 0);
  const cellWidth = Math.max(6, String(sumOf(totals)).length);
  const line = (name: string, cells: readonly (string | number)[]): string =>
    `${name.padEnd(nameWidth)} ${cells.map((cell) => String(cell).padStart(cellWidth)).join(" ")}\n`;

  const lines = [...body, totals].map((cells, row) =>
    line(names[row] ?? "", [...cells, sumOf(cells)]),
  );
  return `${line("", [...namesAlong(columns, 0), "Sum"])}${lines.join("")}\n`;
}
