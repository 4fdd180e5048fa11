import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const packages = fileURLToPath(new URL("../packages", import.meta.url));

/** Its index serves the games inside `core`. Others get the engine from `core` itself. */
const PRIVATE = ["core/engine"];

export const PACKAGES = readdirSync(packages).sort();

/** What is public: `core`, `core/trail` and so on, one for each package and each folder's index. */
export const SUBPATHS = PACKAGES.flatMap((name) => {
  const source = join(packages, name, "src");
  const folders = readdirSync(source).filter((folder) =>
    existsSync(join(source, folder, "index.ts")),
  );
  return [name, ...folders.sort().map((folder) => `${name}/${folder}`)];
}).filter((subpath) => !PRIVATE.includes(subpath));

/** A compiled file of a subpath, such as its `index.js`. */
export function compiled(subpath, file) {
  const [name, ...folders] = subpath.split("/");
  return join(packages, name, "dist", ...folders, file);
}
