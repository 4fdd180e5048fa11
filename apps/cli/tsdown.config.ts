import { existsSync, readdirSync } from "node:fs";
import { defineConfig } from "tsdown";

/** `parlor/core`, `parlor/core/trail` and so on: one for each index of each package. */
function libraryEntries(extension: string): Record<string, string> {
  const entries = readdirSync("../../packages").flatMap((name) => {
    const folders = [
      "",
      ...readdirSync(`../../packages/${name}/src`).map((folder) => `/${folder}`),
    ];
    return folders
      .filter((folder) => existsSync(`../../packages/${name}/src${folder}/index.ts`))
      .map((folder) => [name + folder, `../../packages/${name}/dist${folder}/index${extension}`]);
  });
  return Object.fromEntries(entries);
}

// The installed package has no dependencies, so everything is bundled.
const shared = {
  fixedExtension: false,
  deps: { onlyBundle: false },
  // jsonc-parser's main file is a UMD module that cannot be bundled.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
} as const;

export default defineConfig([
  {
    ...shared,
    entry: {
      main: "src/main.ts",
      worker: "src/worker.ts",
      "solver-worker": "src/solver-worker.ts",
      "robot-worker": "src/bridge/robot-worker.ts",
    },
    outDir: "../../dist/cli",
    // write-file-atomic reads __filename.
    shims: true,
    // Libraries skip their development checks only if they are told.
    env: { NODE_ENV: "production" },
    copy: [{ from: "../web/dist", to: "../../dist/cli", rename: "site" }],
    dts: false,
  },
  {
    ...shared,
    entry: libraryEntries(".js"),
    outDir: "../../dist/lib",
    platform: "neutral",
    env: { NODE_ENV: "production" },
    dts: false,
  },
  {
    ...shared,
    entry: libraryEntries(".d.ts"),
    outDir: "../../dist/lib",
    platform: "neutral",
    dts: { dtsInput: true, emitDtsOnly: true, oxc: true },
  },
]);
