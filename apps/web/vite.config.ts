import preact from "@preact/preset-vite";
import { marked } from "marked";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";

/** A page of the docs is imported as its HTML. */
const markdown: Plugin = {
  name: "markdown",
  transform: (text, id) =>
    id.endsWith(".md") ? `export default ${JSON.stringify(marked(text, { async: false }))}` : null,
};

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  plugins: [preact(), markdown],
  // Reading the packages' sources gives the rules hot reload too.
  resolve: { conditions: ["parlor-source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: { manifest: true, license: { fileName: "licences.txt" } },
});
