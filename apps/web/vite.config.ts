import preact from "@preact/preset-vite";
import { marked } from "marked";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** A page of the docs is imported as its HTML. */
const markdown: Plugin = {
  name: "markdown",
  transform: (text, id) =>
    id.endsWith(".md") ? `export default ${JSON.stringify(marked(text, { async: false }))}` : null,
};

const OWN_FILES = ["script", "worker", "style", "img", "font", "connect", "manifest"];

// WebAssembly runs only in workers, which a page's policy does not bind, so nothing here allows it.
const POLICY = [
  "default-src 'none'",
  ...OWN_FILES.map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only the built page has the policy, since the development server injects styles. */
const policy: Plugin = {
  name: "policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

const offline = VitePWA({
  strategies: "injectManifest",
  srcDir: "offline",
  filename: "sw.ts",
  manifest: false,
  injectRegister: false,
  injectManifest: {
    // Not every browser runs a module as a service worker.
    rollupFormat: "iife",
    globPatterns: ["**/*"],
    // A browser with service workers takes the WOFF2 of a font.
    // A server answers for `server.json` itself, so it must always be asked.
    globIgnores: ["**/*.woff", "server.json"],
  },
});

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  plugins: [preact(), markdown, policy, offline],
  // Reading the packages' sources gives the rules hot reload too.
  resolve: { conditions: ["parlor-source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: {
    // The oldest browsers that docs/reference/site.md names. Vite's default rises with its releases.
    target: ["safari16.4", "ios16.4", "firefox121", "chrome111"],
    // The policy refuses data: addresses.
    assetsInlineLimit: 0,
    manifest: true,
    license: { fileName: "licences.txt" },
  },
});
