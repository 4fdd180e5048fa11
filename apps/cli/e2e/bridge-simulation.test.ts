import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox, typed } from "./parlor.ts";

// West has seven top tricks, so these layouts are solved at once.
const LEADS = ["bridge", "leads", "AKQJT98.32.32.32", "--dealer", "S", "--auction", "1NT P 3NT AP"];
const boardsIn = (path) => readFileSync(path, "utf8").match(/^\[Deal "/gm).length;

test("leads lists every card, best first, and the same on any number of threads", () => {
  const { run, path } = sandbox();
  const asked = [...LEADS, "-n", "35", "--json", "--sample", "s.pbn"];
  const one = run([...asked, "--threads", "1"]);
  const { layouts, leads } = JSON.parse(one.stdout);
  expect([layouts, leads.length, boardsIn(path("s.pbn"))]).toEqual([35, 13, 35]);
  expect(leads[0]).toMatchObject({ card: "SA", sets: 1, error: expect.any(Number) });
  expect(leads[0].tricks).toBeGreaterThanOrEqual(7);
  expect(run(asked).stderr).toMatch(/s\.pbn.*--force/);
  expect(run([...asked, "--threads", "2", "--force"]).stdout).toBe(one.stdout);
});

test("Ctrl-C prints the result so far, and keeps its layouts", async () => {
  const { start, path, folder } = sandbox();
  const { child, nextRecord } = start([
    ...LEADS,
    "-n",
    "100000",
    "--json",
    "--sample",
    "s.pbn",
    "--threads",
    "1",
  ]);
  const hasBegun = () => readdirSync(folder).some((name) => statSync(path(name)).size > 0);
  await expect.poll(hasBegun, { timeout: 60_000 }).toBe(true);
  const exit = once(child, "exit");
  child.kill("SIGINT");
  const { layouts, isStopped } = await nextRecord();
  expect([await exit, isStopped]).toEqual([[130, null], true]);
  expect(boardsIn(path("s.pbn"))).toBe(layouts);
});

test("a contract that cannot be read is bad input", () => {
  const asked = ["bridge", "contracts", ...LEADS.slice(2), "--try", "8NT by N"];
  expect(sandbox().run(asked)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^parlor: --try: .*"8NT by N"\n$/),
  });
});

test("a board's review gives a command that runs, with the table's cards", () => {
  const { run, shell, path } = sandbox();
  const deal = "N:765.AKQJ.765.765 43.T987.T98.T984 2.654.AKQJ4.AKQJ AKQJT98.32.32.32";
  writeFileSync(path("b.pbn"), `[Board "1"]\n[Dealer "S"]\n[Deal "${deal}"]\n`);
  const table = [
    "bridge",
    "b.pbn",
    "--seat",
    "all",
    "--scoring",
    "chicago",
    "--ns",
    "{base: acol, gerber: no}",
  ];
  const { stdout } = run(
    table,
    typed(["p", "p", "1n", "p", "3n", "p", "p", "p", "h3", "claim 9", "simulate"]),
  );
  const [command] = /^parlor bridge leads (?:.*\\\n)*.*/m.exec(stdout);
  const answer = shell(`${command} -n 30 --threads 1`).stdout.replaceAll("\n", " ");
  expect(answer).toMatch(/Acol with no Gerber.*12-14 HCP.*double dummy.*♥32 \(led\)/);
  expect(answer).toMatch(/♥3 was led: an inferior lead, and it cost.*♠AKQJT98 gives 7 tricks/);
});
