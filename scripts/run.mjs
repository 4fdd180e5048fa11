// Lets `npm start` and its kin work on a machine that has only Node and npm.
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { build, install, pnpm, root, tool, turbo } from "./workspace.mjs";

/** Runs the built program where the user typed the command, and ends as it ends. */
function parlor(args) {
  const child = spawn(process.execPath, [join(root, "dist/cli/main.js"), ...args], {
    cwd: process.env.INIT_CWD,
    stdio: "inherit",
  });
  // The terminal sends Ctrl-C to the child too, which must be left to restore the screen.
  process.on("SIGINT", () => {});
  for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (status) => process.exit(status ?? 1));
}

/** npm runs this before packing, and when it installs from git. */
function prepare() {
  const isOurOwnInstall =
    process.env.PARLOR_BOOTSTRAP || process.env.npm_config_user_agent?.startsWith("pnpm");
  if (isOurOwnInstall) return;
  if (basename(root).startsWith("git-clone")) {
    // npm prepares a git dependency twice, and only the second result is packed.
    if (process.env._PACOTE_NO_PREPARE_) return;
    detachGlobalLink();
  }
  build();
}

/**
 * A global git install links to npm's temporary clone, and the link would be left dangling. It has
 * also replaced the folder into which npm had put our dependencies, so they are installed again.
 */
function detachGlobalLink() {
  const prefix = process.env.npm_config_global_prefix ?? "";
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "parlor");
  if (!existsSync(link) || realpathSync(link) !== realpathSync(root)) return;
  unlinkSync(link);
  mkdirSync(link);
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const wanted = Object.entries(dependencies).map(([name, range]) => `${name}@${range}`);
  const flags = ["--global=false", "--prefix", link, "--no-save", "--no-package-lock"];
  execFileSync(process.execPath, [process.env.npm_execpath, "install", ...flags, ...wanted]);
}

function fitWeights(what) {
  build();
  tool("tsx", "--conditions", "parlor-source", `scripts/fit-${what}/main.ts`);
}

const tasks = {
  prepare,
  build,
  start(args) {
    build();
    parlor(args);
  },
  test(args) {
    build();
    tool("vitest", "run", ...args);
  },
  fuzz([scale = "100", seed = new Date().toISOString()]) {
    build();
    console.log(`To repeat this run: npm run test:fuzz -- ${scale} ${seed}`);
    Object.assign(process.env, { PARLOR_FUZZ: scale, PARLOR_FUZZ_SEED: seed });
    tool("vitest", "run", "packages/games/fuzz");
  },
  dev(args) {
    install();
    pnpm("--filter", "@parlor/web", "dev", ...args);
  },
  lint(args) {
    install();
    tool("biome", "check", "--error-on-warnings", ...args);
    tool("node", "scripts/check-layers.mjs");
    // The benchmarks import what was built, and without it their imports would not count.
    build();
    tool("knip", "--no-progress");
  },
  typecheck() {
    build();
    turbo("typecheck");
    tool("tsc", "--project", "tsconfig.json");
  },
  api(args) {
    build();
    tool("node", "scripts/api.mjs", ...args);
  },
  bench([name = "all", ...args]) {
    build();
    tool("tsx", `bench/${name}.ts`, ...args);
  },
  "fit-leads": () => fitWeights("leads"),
  "fit-tricks": () => fitWeights("tricks"),
  pnpm: (args) => pnpm(...args),
};

const [task, ...args] = process.argv.slice(2);
tasks[task](args);
