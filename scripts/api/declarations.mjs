// Follows names through the packages' declaration files. TypeScript 7 has no stable API to ask.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "@babel/parser";
import { compiled } from "../subpaths.mjs";

const modules = new Map();

/** `null` for another project's module. */
function resolve(specifier, from) {
  if (specifier.startsWith(".")) return join(dirname(from), specifier.replace(/\.[jt]s$/, ".d.ts"));
  const [, subpath, isInternal] = /^@parlor\/(.+?)(\/internal)?$/.exec(specifier) ?? [];
  return subpath ? compiled(subpath, isInternal ? "internal.d.ts" : "index.d.ts") : null;
}

/** The names that a declaration refers to. */
function mentionsIn(node) {
  if (typeof node !== "object" || node === null) return [];
  if (node.type === "TSImportType") throw new Error(`Import ${node.argument.value} at the top.`);
  const key = node.computed ? node.key : undefined;
  let name = node.typeName ?? node.exprName ?? node.expression ?? node.superClass ?? key;
  while (name?.left) name = name.left;
  const within = Object.values(node).flatMap(mentionsIn);
  return name?.type === "Identifier" ? [name.name, ...within] : within;
}

/** A class's private members are no part of the promise. */
const withoutPrivates = (text) =>
  text.replace(
    /^( +\/\*\*((?!\*\/)[\s\S])*\*\/\n)? +(#private|private (?!constructor).*);\n/gm,
    "",
  );

function read(file) {
  const source = readFileSync(file, "utf8");
  const { program } = parse(source, {
    sourceType: "module",
    plugins: [["typescript", { dts: true }]],
  });
  const module = { declared: new Map(), linked: new Map(), exported: [], stars: [] };
  for (const statement of program.body) {
    if (statement.source) link(module, statement, file);
    else declare(module, statement, source, file);
  }
  return module;
}

function link(module, { type, source, specifiers = [] }, file) {
  const target = resolve(source.value, file);
  if (type === "ExportAllDeclaration") module.stars.push(target);
  for (const { local, imported, exported } of specifiers) {
    module.linked.set((exported ?? local).name, { target, name: (imported ?? local).name });
    if (exported) module.exported.push(exported.name);
  }
}

function declare(module, statement, source, file) {
  const node = statement.declaration ?? statement;
  const name = (node.declarations?.[0] ?? node).id?.name;
  if (!name) return;
  const comment = statement.leadingComments?.at(-1);
  const doc = comment?.value.startsWith("*") ? `/*${comment.value}*/\n` : "";
  const code = source.slice(node.start, node.end).replace(/^declare /, "");
  // Overloads share a name.
  const declaration = module.declared.get(name) ?? { name, file, doc, parts: [], mentions: [] };
  declaration.parts.push(doc + withoutPrivates(code));
  declaration.mentions.push(...mentionsIn(node));
  module.declared.set(name, declaration);
  if (statement.declaration) module.exported.push(name);
}

function moduleAt(file) {
  if (!modules.has(file)) modules.set(file, read(file));
  return modules.get(file);
}

/** The declaration that a name stands for in a file, if it is one of ours. */
export function lookUp(file, name) {
  const { declared, linked, stars } = moduleAt(file);
  if (declared.has(name)) return declared.get(name);
  const link = linked.get(name);
  if (link) return link.target ? lookUp(link.target, link.name) : undefined;
  const star = stars.find((target) => namesExportedBy(target).includes(name));
  return star && lookUp(star, name);
}

export function namesExportedBy(file) {
  const { exported, stars } = moduleAt(file);
  return [...new Set([...exported, ...stars.flatMap(namesExportedBy)])];
}
