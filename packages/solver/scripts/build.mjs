// Packages cannot read files, so the compiled search goes into a module as text.
import { writeFileSync } from "node:fs";
import { compile } from "./compile.mjs";
import { readWeights } from "./weights.mjs";

const base64 = Buffer.from(await compile(readWeights())).toString("base64");
writeFileSync(
  new URL("../src/search.generated.ts", import.meta.url),
  `export const SEARCH: string = "${base64}";\n`,
);
