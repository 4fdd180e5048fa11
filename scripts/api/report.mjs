import { compiled, SUBPATHS } from "../subpaths.mjs";
import { lookUp, namesExportedBy } from "./declarations.mjs";

function exportsOf(subpath) {
  const index = compiled(subpath, "index.d.ts");
  return namesExportedBy(index)
    .sort()
    .map((name) => {
      const declaration = lookUp(index, name);
      if (declaration?.name === name) return declaration;
      throw new Error(`parlor/${subpath} must export ${name} under the name it is declared with.`);
    });
}

const EXPORTS = new Map(SUBPATHS.map((subpath) => [subpath, exportsOf(subpath)]));
const PUBLIC = new Set([...EXPORTS.values()].flat());

/** What the exports mention, however indirectly, that no subpath exports. */
function reachedFrom(exports) {
  const reached = new Set(exports);
  for (const { file, mentions } of reached) {
    for (const name of mentions) {
      const declaration = lookUp(file, name);
      if (declaration && !PUBLIC.has(declaration)) reached.add(declaration);
    }
  }
  return [...reached].slice(exports.length).sort((a, b) => a.name.localeCompare(b.name, "en"));
}

function listing(declarations) {
  const code = declarations.map(({ parts }) => parts.join("\n")).join("\n\n");
  return `\`\`\`ts\n${code}\n\`\`\``;
}

export function reportOn(subpath) {
  const exports = EXPORTS.get(subpath);
  const reached = reachedFrom(exports);
  const blocks = [`# parlor/${subpath}`, "Written by `npm run api`.", listing(exports)];
  if (reached.length > 0) {
    const note = "The exports mention these, but they cannot be imported by name.";
    blocks.push("## Not exported", note, listing(reached));
  }
  return `${blocks.join("\n\n")}\n`;
}

export const undocumentedIn = (subpath) =>
  EXPORTS.get(subpath)
    .filter(({ doc }) => !doc)
    .map(({ name }) => name);
