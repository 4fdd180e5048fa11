// Installs Parlor outside the checkout, from a tarball and from git, and uses each install.
// The git install takes the last commit, not the working tree.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./workspace.mjs";

const scratch = mkdtempSync(join(tmpdir(), "parlor-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

function npm(cwd, ...args) {
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error"];
  return execFileSync(process.execPath, [process.env.npm_execpath, ...args, ...quiet], {
    cwd,
    encoding: "utf8",
  });
}

function provePlays(parlor) {
  const input = "no\n\n250\nhint\n";
  const output = execFileSync(parlor, ["trail", "--json"], {
    cwd: scratch,
    input,
    encoding: "utf8",
  });
  const last = JSON.parse(output.trim().split("\n").at(-1));
  assert.equal(last.view.cash, 450);
  assert.match(last.text[0], /^Hint: Spend \$\d+ on food/, "the bot's worker answers");
}

/** South's finesse wins both tricks of this ending. */
function proveSolves(parlor, prefix) {
  const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: "utf8" });
  const board = run(parlor, ["bridge", "solve", "N:AQ... 32... 54... K6...", "--json"], scratch);
  assert.equal(JSON.parse(board).table.S.NT, 2, "the solver's worker answers");

  const program = `import { createSolver } from "parlor/solver";
    const deal = { N: ["SA", "SQ"], E: ["S3", "S2"], S: ["S5", "S4"], W: ["SK", "S6"] };
    console.log(createSolver().tricks(deal, { strain: "NT", declarer: "S" }).value);`;
  const lib = join(prefix, "lib");
  assert.match(run(process.execPath, ["--input-type=module", "-e", program], lib), /2/);
  const types = readFileSync(join(lib, "node_modules/parlor/dist/lib/solver.d.ts"), "utf8");
  assert.match(types, /createPool/);
}

async function proveServes(parlor) {
  const server = spawn(parlor, ["web", "--port", "0", "--no-open"], { cwd: scratch });
  try {
    const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(20_000) });
    const [url] = /http:\S+/.exec(line);
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
    assert.match(page, /<title>Parlor/);
    assert.match(script.headers.get("content-type"), /javascript/);
  } finally {
    server.kill();
  }
}

const tarball = npm(root, "pack", "--pack-destination", scratch).trim().split("\n").at(-1);
const sources = { tarball: join(scratch, tarball), git: `git+${pathToFileURL(root)}` };

for (const [name, source] of Object.entries(sources)) {
  const prefix = join(scratch, name);
  npm(scratch, "install", "--global", "--prefix", prefix, source);
  const parlor = join(prefix, "bin", "parlor");
  provePlays(parlor);
  proveSolves(parlor, prefix);
  await proveServes(parlor);
  console.log(`Installed from ${name}: parlor plays and solves, and parlor web serves.`);
}
