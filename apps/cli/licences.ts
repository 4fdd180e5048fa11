import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "tsdown";

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)/i;

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder)
    .filter((file) => LEGAL_FILE.test(file))
    .map(read);
  if (texts.length === 0 && !license) throw new Error(`${name} has no licence to bundle it under.`);
  const credit = `It ships no licence file. Its author is ${author?.name ?? author ?? "not named"}.`;
  const heading = `## ${name} ${version} (${license ?? "see below"})`;
  return [heading, ...(texts.length > 0 ? texts : [credit])].join("\n\n");
}

/** Writes `licences.txt` beside a bundle, for every package that has code in it. */
export const licences: Rolldown.Plugin = {
  name: "licences",
  generateBundle(_options, bundle) {
    const folders = Object.values(bundle)
      .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
      .flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? [])
      .filter((folder) => !folder.startsWith("\0"));
    const notices = [...new Set(folders)].map(noticeOf).sort();
    const source = ["# Licences of the code bundled here", ...notices].join("\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source: `${source}\n` });
  },
};
