import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type Plugin, transformWithOxc } from "vite";

const SOURCE = fileURLToPath(new URL("./service-worker.ts", import.meta.url));
const OUTPUT = "sw.js";

/** Hosts hide dotted names, and a browser with service workers takes the WOFF2 of a font. */
const isNeeded = (file: string): boolean =>
  file !== OUTPUT && !file.startsWith(".") && !file.endsWith(".woff");

function listFiles(site: string): string[] {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => isNeeded(file) && statSync(join(site, file)).isFile())
    .map((file) => file.replaceAll(sep, "/"))
    .sort();
}

/** Writes the service worker of a built site. Any change to a file makes it a new release. */
export async function writeServiceWorker(site: string): Promise<void> {
  const files = listFiles(site);
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  const page = readFileSync(join(site, "index.html"), "utf8");
  const entry = /assets\/[^"]+\.js/.exec(page)?.[0];
  if (!entry) throw new Error("The site's page names no script.");
  const release = { version: hash.digest("hex").slice(0, 16), entry, files };

  const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
  // Not every browser runs a module as a service worker.
  const script = code.replace("export {};", "");
  writeFileSync(join(site, OUTPUT), `const RELEASE = ${JSON.stringify(release)};\n${script}`);
}

export const offline: Plugin = {
  name: "offline",
  writeBundle: ({ dir = "dist" }) => writeServiceWorker(dir),
};
