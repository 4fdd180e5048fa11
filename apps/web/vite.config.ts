import preact from "@preact/preset-vite";
import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  plugins: [preact()],
  // Reading the packages' sources gives the rules hot reload too.
  resolve: { conditions: ["parlor-source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: { manifest: true, license: { fileName: "licences.txt" } },
});
