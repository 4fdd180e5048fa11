// Packages cannot read files, so the build turns the bundled worlds into a module.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const folder = new URL("./worlds/", import.meta.url);
const names = readdirSync(folder)
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => file.replace(/\.yaml$/, ""));
const entries = names.map((name) => [name, readFileSync(new URL(`${name}.yaml`, folder), "utf8")]);

const type = `Readonly<Record<${names.map((name) => `"${name}"`).join(" | ")}, string>>`;
const value = JSON.stringify(Object.fromEntries(entries), null, 2);
writeFileSync(
  new URL("./src/adventure/sources.generated.ts", import.meta.url),
  `export const SOURCES: ${type} = ${value};\n`,
);
