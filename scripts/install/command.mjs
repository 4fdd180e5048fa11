import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { run, scratch } from "./scratch.mjs";

function provePlays(parlor) {
  const input = "no\n\n250\nhint\n";
  const output = run(scratch, parlor, ["trail", "--json"], input);
  const last = JSON.parse(output.trim().split("\n").at(-1));
  assert.equal(last.view.cash, 450);
  assert.match(last.text[0], /^Hint: Spend \$\d+ on food/, "the bot's worker answers");
}

/** South's finesse wins both tricks of this ending. */
function proveSolves(parlor) {
  const board = run(scratch, parlor, ["bridge", "solve", "N:AQ... 32... 54... K6...", "--json"]);
  assert.equal(JSON.parse(board).table.S.NT, 2, "the solver's worker answers");
}

function proveRobotsBid(parlor) {
  const deal = "N:AK32.K54.Q76.J98 QJT.QJT9.JT9.T76 654.A32.AK32.AKQ 987.876.854.5432";
  const board = run(scratch, parlor, ["bridge", "autoplay", deal, "--no-play"]);
  assert.match(board, /\[Contract "[1-7]/, "the robots' threads answer");
}

/** Fails with what a server said, if it ends without a word on standard output. */
async function firstWordsOf(server) {
  const said = text(server.stderr);
  const [words] = await Promise.race([
    once(server.stdout, "data", { signal: AbortSignal.timeout(20_000) }),
    once(server, "close").then(() => []),
  ]);
  return words ?? assert.fail(await said);
}

async function proveServes(parlor) {
  const server = spawn(parlor, ["web", "--port", "0", "--no-open"], { cwd: scratch });
  try {
    const line = await firstWordsOf(server);
    const [url] = /http:\S+/.exec(line);
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
    assert.match(page, /<title>Parlor/);
    assert.match(script.headers.get("content-type"), /javascript/);
  } finally {
    server.kill();
  }
}

/** SQLite is the one dependency that is not bundled, and the robots' threads load a file of their own. */
async function proveRooms(parlor) {
  process.env.PARLOR_HOME = mkdtempSync(join(scratch, "server-"));
  const database = join(process.env.PARLOR_HOME, "rooms.sqlite");
  const server = spawn(parlor, ["serve", "--port", "0", "--database", database, "--json"]);
  try {
    const line = await firstWordsOf(server);
    const { url, hostLink } = JSON.parse(line);
    assert.equal((await fetch(new URL("health", url))).status, 200);
    const opening = ["bridge", "--strength", "novice", "--online", hostLink, "--json"];
    const { link } = JSON.parse(run(scratch, parlor, opening));
    const { view } = JSON.parse(run(scratch, parlor, ["join", link, "--json"]));
    assert.equal(view.board.auction.calls.length, 2, "the server's robots call as North and East");
  } finally {
    server.kill();
  }
}

export async function proveCommand(parlor) {
  provePlays(parlor);
  proveSolves(parlor);
  proveRobotsBid(parlor);
  await proveServes(parlor);
  await proveRooms(parlor);
}
