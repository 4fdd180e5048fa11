// weights.txt has a row of four weights on each line, in the order of the tables in assembly/.
import { readFileSync, writeFileSync } from "node:fs";

const FILE = new URL("../weights.txt", import.meta.url);
/** Finer steps than this search no fewer cards, and make the module larger. */
const STEP = 4;

export const readWeights = () =>
  readFileSync(FILE, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(" ").map((steps) => STEP * Number(steps)));

export function writeWeights(rows) {
  const lines = rows.map((row) => row.map((weight) => Math.round(weight / STEP)).join(" "));
  writeFileSync(FILE, `${lines.join("\n")}\n`);
}

/** A row is one signed sum, so that adding rows adds each slot's weights, clear of its number. */
const packed = (row) =>
  BigInt.asUintN(
    64,
    row.reduce((sum, weight, slot) => sum + (BigInt(weight) << BigInt(slot * 16 + 4)), 0n),
  );

export const weightsModule = (rows) =>
  `export const ROWS = ${rows.length};\nexport const FITTED = memory.data<u64>([${rows.map(packed)}], 16);\n`;
