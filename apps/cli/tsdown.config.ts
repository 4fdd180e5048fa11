import { basename } from "node:path";
import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";
import { compiled, SUBPATHS } from "../../scripts/subpaths.mjs";

const libraryEntries = (extension: string): Record<string, string> =>
  Object.fromEntries(SUBPATHS.map((subpath) => [subpath, compiled(subpath, `index${extension}`)]));

const licencesIn = (folder: string) =>
  license({ thirdParty: { multipleVersions: true, output: `../../dist/${folder}/licences.txt` } });

// Everything is bundled but libsql, the installed package's one dependency, which has a binary.
const shared = {
  fixedExtension: false,
  deps: { onlyBundle: false, neverBundle: ["libsql", "pg-native", "bufferutil", "utf-8-validate"] },
  // jsonc-parser's main file is a UMD module that cannot be bundled.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
} as const;

// The root manifest exports all of dist/lib but `chunks`.
const privateFile = (name: string): string => `chunks/${basename(name)}-[hash].js`;

const library = {
  ...shared,
  outDir: "../../dist/lib",
  platform: "neutral",
} as const;

export default defineConfig([
  {
    ...shared,
    entry: {
      main: "src/main.ts",
      worker: "src/session/bot-worker.ts",
      "solver-worker": "src/bridge/analysis/solver-worker.ts",
      "robot-worker": "src/bridge/robots/robot-worker.ts",
      "simulation-worker": "src/bridge/simulation/simulation-worker.ts",
      "room-worker": "src/online/bot-worker.ts",
      // Tinypool starts each thread from this path, beside its own code.
      "entry/worker": "./node_modules/tinypool/dist/entry/worker.js",
    },
    outDir: "../../dist/cli",
    // Libraries skip their development checks only if they are told.
    env: { NODE_ENV: "production" },
    copy: [{ from: "../web/dist", to: "../../dist/cli", rename: "site" }],
    plugins: [licencesIn("cli")],
    dts: false,
  },
  {
    ...library,
    entry: libraryEntries(".js"),
    // With a file for each module, a user's bundler can leave out every one that is not needed.
    outputOptions: {
      preserveModules: true,
      entryFileNames: ({ name }) => (SUBPATHS.includes(name) ? "[name].js" : privateFile(name)),
    },
    env: { NODE_ENV: "production" },
    plugins: [licencesIn("lib")],
    dts: false,
  },
  {
    ...library,
    entry: libraryEntries(".d.ts"),
    outputOptions: { chunkFileNames: privateFile("[name]") },
    dts: { dtsInput: true, emitDtsOnly: true, oxc: true },
  },
]);
