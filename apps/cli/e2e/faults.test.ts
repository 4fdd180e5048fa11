import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  watch,
  writeFileSync,
} from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { pickUp, seeded } from "@parlor/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { recordsIn, sandbox } from "./parlor.ts";
import { hasTmux, terminal } from "./tmux.ts";

const SAVE = "games/game.json";
const LOCK = "games/.game.json.lock";
const FLAT = "N:AK32.K54.Q76.J98 QJT.QJT9.JT9.T76 654.A32.AK32.AKQ 987.876.854.5432";

/** A game of Keys at the letter B, alone in its folder. */
function withSave({ seed = "s", ...options } = {}) {
  const box = sandbox(options);
  mkdirSync(box.path("games"));
  const moves = [{ kind: "change", to: "next" }];
  const save = { formatVersion: 1, game: "keys", rulesVersion: 1, options: {}, seed, moves };
  const before = JSON.stringify(save);
  writeFileSync(box.path(SAVE), before);
  function expectUntouched() {
    expect(readdirSync(box.path("games"))).toEqual(["game.json"]);
    expect(readFileSync(box.path(SAVE), "utf8")).toBe(before);
  }
  return { ...box, expectUntouched };
}

const failure = (words) => ({ status: 1, stderr: expect.stringContaining(words) });

/** Permissions do not hold root back. */
const NOT_ROOT = "if (process.getuid() === 0) process.setuid(65534);";

/** A module that puts its own function in the place of one of `node:fs`. */
const onFiles = (method) => `import fs from "node:fs"; Object.assign(fs, { ${method} });`;

describe("a killed game", () => {
  async function playUnbroken({ start }, game, length) {
    const { nextRecord, send } = start([...game, "--json"]);
    const records = [await nextRecord()];
    const lines = [];
    while (lines.length < length) {
      lines.push(records.at(-1).prompt.choices[0]);
      records.push(await send(lines.at(-1)));
    }
    return { lines, views: records.map(({ view }) => view) };
  }

  // A save makes about four changes to its folder, and at bridge a line leads to two or three saves.
  test.each([
    ["bridge", [FLAT, "--contract", "3NT", "--strength", "novice"], 8, 10],
    ["election", ["--rival", "easy"], 5, 8],
  ])("of %s resumes at the last move reported", async (id, flags, kills, mostChanges) => {
    const box = sandbox();
    const game = [id, ...flags, "--seed", "s"];
    const { lines, views } = await playUnbroken(box, game, kills);
    const dice = pickUp(seeded(id));
    mkdirSync(box.path("games"));
    box.run([...game, "--save", SAVE]);

    let reported = 0;
    for (let life = 0; ; life++) {
      const { child, nextRecord, nextLine } = box.start(["resume", SAVE, "--json"]);
      const closed = once(child, "close");
      const { view } = await nextRecord();
      // A move that was saved but never reported may stand.
      if (isDeepStrictEqual(view, views[reported + 1])) reported += 1;
      expect(view).toEqual(views[reported]);
      if (life === kills) {
        child.stdin.end();
        expect(await closed).toEqual([0, null]);
        break;
      }

      let changesLeft = 1 + Math.floor(dice.draw() * mostChanges);
      const watcher = watch(box.path("games"), () => --changesLeft === 0 && child.kill("SIGKILL"));
      child.stdin.on("error", () => {}).write(`${lines[reported]}\n`);
      if (await nextLine()) reported += 1;
      child.kill("SIGKILL");
      await closed;
      watcher.close();
      // Spares each life the wait for the lock to go stale.
      utimesSync(box.path(LOCK), 0, 0);
    }
    expect(readdirSync(box.path("games"))).toEqual(["game.json"]);
  });

  test.skipIf(!hasTmux)("has shown no move on a full screen that it had yet to save", async () => {
    const term = await terminal();
    term.run(["keys", "--save", "game.json"]);
    term.preload(onFiles("fsync: () => {}"));
    term.enter(
      "NODE_OPTIONS=--import=./.preload.mjs; export NODE_OPTIONS; parlor resume game.json",
    );
    await term.shows(/· +A +·/);
    term.press("e");
    await expect.poll(() => existsSync(term.path(".game.json.tmp"))).toBe(true);
    expect(term.screen()).toMatch(/· +A +·/);
  });

  test("leaves a half-made save, which the next run clears away", () => {
    const { run, preload, path, expectUntouched } = withSave();
    preload(onFiles(`fsync: () => process.kill(process.pid, "SIGKILL")`));
    expect(run(["resume", SAVE, "--json"], "next\n").signal).toBe("SIGKILL");
    expect(readdirSync(path("games"))).toHaveLength(3);
    preload(null);
    expect(run(["resume", SAVE]).status).toBe(0);
    expectUntouched();
  });

  test("of the first release, whose lock was a file, is in nobody's way", () => {
    const { run, path, expectUntouched } = withSave();
    writeFileSync(path(LOCK), "4242 1");
    utimesSync(path(LOCK), 0, 0);
    expect(run(["resume", SAVE]).status).toBe(0);
    expectUntouched();
  });

  test("by a gentler signal leaves nothing behind", async () => {
    const { start, expectUntouched } = withSave();
    const { child, nextRecord } = start(["resume", SAVE, "--json"]);
    await nextRecord();
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([null, "SIGTERM"]);
    expectUntouched();
  });
});

describe("a full disk", () => {
  test("is named, and the last save stands", () => {
    const { run, preload, expectUntouched } = withSave();
    preload(
      onFiles(
        `write: (...args) => args.at(-1)(Object.assign(Error(), { code: "ENOSPC" })), writev: null`,
      ),
    );
    const full = failure("the disk is full; free some space");
    expect(run(["resume", SAVE], "next\n")).toMatchObject(full);
    expect(run(["keys", "--save", "games/new.json"])).toMatchObject(full);
    expectUntouched();
  });

  test("that takes only part of a save costs nothing that was saved", () => {
    const { shell, expectUntouched } = withSave({ seed: "longer than a block ".repeat(100) });
    for (const blocks of [1, 0]) {
      const result = shell(`ulimit -f ${blocks}; parlor resume ${SAVE}`, "next\n");
      expect(result).toMatchObject(failure(`cannot write ${SAVE}: the file would be larger`));
      expectUntouched();
    }
  });

  test.runIf(existsSync("/dev/full"))("is named when it is the output's", () => {
    const { shell } = sandbox();
    for (const output of ["-o /dev/full", "> /dev/full"]) {
      const result = shell(`parlor bridge deal --seed s ${output}`);
      expect(result).toMatchObject(failure("the disk is full"));
    }
  });
});

test("a read-only folder is named, and its save can still be read", () => {
  const { run, path, folder, preload, expectUntouched } = withSave({ hasOwnCopy: true });
  preload(NOT_ROOT);
  chmodSync(folder, 0o755);
  chmodSync(path("games"), 0o555);
  onTestFinished(() => chmodSync(path("games"), 0o755));
  expect(run(["resume", SAVE], "next\n")).toMatchObject(failure("permission was denied"));
  expect(run(["keys", "--save", "games/new.json"])).toMatchObject(failure("permission was denied"));
  expect(run(["replay", SAVE])).toMatchObject({ status: 0, stdout: expect.stringMatching(/B is/) });
  expectUntouched();
});

test("a read-only file is not replaced, though its folder would allow it", () => {
  const { run, path, folder, preload, expectUntouched } = withSave({ hasOwnCopy: true });
  preload(NOT_ROOT);
  chmodSync(folder, 0o755);
  chmodSync(path("games"), 0o777);
  chmodSync(path(SAVE), 0o444);
  expect(run(["resume", SAVE], "next\n")).toMatchObject(failure("permission was denied"));
  expect(run(["bridge", "deal", "-o", SAVE, "--force"])).toMatchObject(
    failure("permission was denied"),
  );
  expectUntouched();
});

test("a second process is kept off a save, and the first plays on", async () => {
  const { start, run } = withSave();
  const { nextRecord, send } = start(["resume", SAVE, "--json"]);
  await nextRecord();
  expect(run(["resume", SAVE], "previous\n")).toMatchObject(failure("in use by another Parlor"));
  await send("next");
  await send("save copy.json");
  expect(recordsIn(run(["resume", "copy.json", "--json"]).stdout)[0].view.letter).toBe("C");
});

describe("a suspended game whose save is taken over", () => {
  async function takenOver() {
    const box = withSave();
    const first = box.start(["resume", SAVE, "--json"]);
    await first.nextRecord();
    first.child.kill("SIGSTOP");
    onTestFinished(() => void first.child.kill("SIGKILL"));
    utimesSync(box.path(LOCK), 0, 0);
    const second = box.start(["resume", SAVE, "--json"]);
    await second.nextRecord();
    const movesIn = (file) =>
      JSON.parse(readFileSync(box.path(file), "utf8")).moves.map(({ to }) => to);
    return { first, second, movesIn };
  }

  test("writes no more to it, says so, and can be kept under another name", async () => {
    const { first, second, movesIn } = await takenOver();
    await second.send("previous");
    let said = "";
    first.child.stderr.on("data", (data) => (said += data));
    first.child.stdin.end("next\nsave copy.json\n");
    first.child.stdout.resume();
    first.child.kill("SIGCONT");
    expect(await once(first.child, "close")).toEqual([1, null]);
    expect(said).toContain("another Parlor took it over");
    expect(movesIn(SAVE)).toEqual(["next", "previous"]);
    expect(movesIn("copy.json")).toEqual(["next", "next"]);
  });

  test("leaves the other its lock when it is ended", async () => {
    const { first, second, movesIn } = await takenOver();
    first.child.kill("SIGTERM");
    first.child.kill("SIGCONT");
    await once(first.child, "exit");
    await second.send("previous");
    expect(movesIn(SAVE)).toEqual(["next", "previous"]);
  });
});
