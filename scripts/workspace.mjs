// Installs and builds the workspace, each only when it is out of date.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const tools = join(root, ".tools");
const pnpmHome = join(tools, "node_modules/pnpm");
const SETTINGS = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
// The site builds its guide to writing a world and its completions from these files in docs.
const SOURCES = [
  "docs/authors/writing-a-world.md",
  "docs/reference/world-format.md",
  "docs/world.schema.json",
  ...SETTINGS,
  "scripts/subpaths.mjs",
  "turbo.json",
  "tsconfig.base.json",
  "packages",
  "apps",
];
const NOT_SOURCES = /^(node_modules|dist|\.turbo|.*\.generated\.ts)$/;
const STDERR = 2;

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const hash = (parts) => createHash("sha256").update(parts.join("\n")).digest("hex");

function environment() {
  // Flags given to the outer npm, such as --global or --silent, are not meant for our tools.
  const leaked =
    /^npm_config_(global|location|prefix|force|omit|production|loglevel|dry_run|json)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !leaked.test(key)));
  const path = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  env[path] = [join(tools, "node_modules/.bin"), env[path]].join(delimiter);
  // pnpm points npm_execpath at itself, and benchmarks and tests still need npm.
  const ours = { PARLOR_BOOTSTRAP: "1", PARLOR_NPM: process.env.npm_execpath };
  return { ...env, ...ours, TURBO_TELEMETRY_DISABLED: "1" };
}

function node(args, stdio) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, env: environment(), stdio });
  if (status !== 0) process.exit(status ?? 1);
}

/** Set-up must leave standard input and output alone: they belong to the game. */
const quietly = (...args) => node(args, ["ignore", STDERR, STDERR]);

function pnpmScript() {
  const { packageManager } = readJson(join(root, "package.json"));
  const manifest = join(pnpmHome, "package.json");
  if (!existsSync(manifest) || `pnpm@${readJson(manifest).version}` !== packageManager) {
    const flags = ["--prefix", tools, "--no-save", "--no-audit", "--no-fund"];
    quietly(process.env.npm_execpath, "install", ...flags, packageManager);
  }
  return join(pnpmHome, "bin/pnpm.cjs");
}

export const pnpm = (...args) => node([pnpmScript(), ...args], "inherit");

/** Shows only its errors. */
export const pnpmQuietly = (...args) => node([pnpmScript(), ...args], ["ignore", "ignore", STDERR]);

export const tool = (...args) => pnpm("exec", ...args);

export const turbo = (task) =>
  quietly(pnpmScript(), "exec", "turbo", "run", task, "--output-logs=errors-only");

function unlessStamped(name, fingerprint, work) {
  const stamp = join(root, "node_modules", name);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint()) return;
  work();
  writeFileSync(stamp, fingerprint());
}

export function install() {
  const settings = () => hash(SETTINGS.map((file) => readFileSync(join(root, file), "utf8")));
  unlessStamped(".parlor-installed", settings, () => {
    console.error("Installing Parlor's tools. The first time takes a minute or two.");
    const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
    quietly(pnpmScript(), "install", ...flags);
  });
}

function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  const names = readdirSync(path).filter((name) => !NOT_SOURCES.test(name));
  return names.flatMap((name) => describeFiles(join(path, name)));
}

/** Even a fully cached turbo run takes seconds, so it is skipped while no file has changed. */
export function build() {
  install();
  const describe = (name) => describeFiles(join(root, name));
  // Read before the build, so that a file edited during it does not count as built.
  const sources = SOURCES.flatMap(describe);
  const files = () => hash([...sources, ...describe("dist")]);
  unlessStamped(".parlor-built", files, () => turbo("build"));
}
