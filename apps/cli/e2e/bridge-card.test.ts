import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox } from "./parlor.ts";

/** South deals, with a balanced 13. */
const BOARD = "S:A32.K54.KQ76.J98 QJT.QJT9.JT9.T76 K654.A32.A32.AKQ 987.876.854.5432";

test("a card is written, edited and played, and a mistake in it is refused at its line", () => {
  const { run, path } = sandbox();
  expect(run(["bridge", "card", "-o", "ours.yaml"]).status).toBe(0);
  expect(run(["bridge", "card", "acol", "-o", "ours.yaml"]).stderr).toContain("--force");
  const written = readFileSync(path("ours.yaml"), "utf8");
  writeFileSync(path("ours.yaml"), written.replace("notrump: 15-17", "notrump: 12-14"));
  const hint = run(["bridge", "hint", "S:A32.K54.KQ76.J98 - - -", "--ns", "ours.yaml"]);
  expect(hint.stdout).toMatch(/^South: 1NT\n.*12-14 HCP/);

  writeFileSync(path("ours.yaml"), "base: acol\nforcing notrump: yes\n");
  const { stderr, status } = run(["bridge", "--system", "ours.yaml"]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining("ours.yaml:2:1: forcingNotrump needs"),
  ]);
});

test("a save carries its cards", () => {
  const { run } = sandbox();
  run(["bridge", BOARD, "--ns", "acol", "--strength", "novice", "--save", "game.json"], "");
  const { stdout } = run(["resume", "game.json"], "systems\ncarding\n");
  expect(stdout).toMatch(
    /North-South: Standard English Acol.*1NT is\s+12-14.*East-West: Standard American/s,
  );
  expect(stdout).toMatch(/North-South: Leads and signals.*x\[x\]x,.*East-West: Leads and signals/s);
});
