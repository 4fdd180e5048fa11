// weights.txt has a row of four weights on each line, in the order of the tables in assembly/ordering/.
import { readFileSync, writeFileSync } from "node:fs";

const FILE = new URL("../weights.txt", import.meta.url);

export const readWeights = () =>
  readFileSync(FILE, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(" ").map(Number));

export function writeWeights(rows) {
  const lines = rows.map((row) => row.map(Math.round).join(" "));
  writeFileSync(FILE, `${lines.join("\n")}\n`);
}

/** A row is read as eight bytes, so the last needs some after it. */
export const weightsModule = (rows) =>
  `export const ROWS = ${rows.length};\nexport const FITTED = memory.data<i8>([${rows},0,0,0,0], 16);\n`;
