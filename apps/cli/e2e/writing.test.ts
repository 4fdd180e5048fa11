import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recordsIn, sandbox } from "./parlor.ts";

const BAD_BOARD = '\n[Board "9"]\n[Deal "N:AA... - - -"]\n';

function withFiles() {
  const box = sandbox();
  cpSync(new URL("./fixtures", import.meta.url), box.folder, { recursive: true });
  const read = (name) => readFileSync(box.path(name), "utf8");
  writeFileSync(box.path("letter.txt"), "Dear Ada");
  writeFileSync(box.path("bad.pbn"), read("six.pbn") + BAD_BOARD);
  writeFileSync(box.path("lin.pbn"), read("hand.lin"));
  writeFileSync(box.path("overruled.pbn"), '[Board "1"]\n[Contract "4S+1"]\n[Result "9"]\n');
  const deal = /\[Deal .*/.exec(read("rich.pbn"))[0];
  writeFileSync(
    box.path("half.pbn"),
    `${deal}\n[Contract "7NT"]\n[Auction "N"]\nPass Pass Pass +\n`,
  );
  const contents = () => readdirSync(box.folder).map((name) => [name, read(name)]);
  return { ...box, read, contents };
}

describe("a file that holds something", () => {
  test.each([
    "bridge convert rich.pbn --to json -o rich.pbn",
    "bridge convert rich.pbn --to lin -o rich.pbn",
    "bridge convert rich.pbn --to url -o rich.pbn",
    "bridge convert title.pbn --to pbn -o title.pbn",
    "bridge convert overruled.pbn -o overruled.pbn",
    "bridge convert six.pbn -o rich.pbn",
    "bridge convert - --to pbn -o bad.pbn < bad.pbn",
    "bridge solve lin.pbn -o lin.pbn",
    "bridge autoplay hand.lin --strength novice --replace-results -o hand.lin",
    "bridge autoplay half.pbn --strength novice -o half.pbn",
    "bridge deal -o rich.pbn",
    "bridge deal --drill stayman -o match-10-boards.json",
    "adventure map cave -o letter.txt",
    "adventure new letter.txt",
    "keys --save letter.txt",
  ])("is replaced only with --force by: %s", (command) => {
    const { shell, contents } = withFiles();
    const before = contents();
    expect(shell(`parlor ${command}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/was left alone, since .*--force/),
    });
    expect(contents()).toEqual(before);
    shell(`parlor ${command} --force`);
    expect(contents()).not.toEqual(before);
  });

  test("is replaced from within a game only with --force", () => {
    const { records, read } = withFiles();
    const lines = ["save letter.txt", "export all rich.pbn"];
    const args = ["resume", "match-10-boards.json"];
    for (const { refusal } of records(args, lines).slice(1)) expect(refusal).toContain("--force");
    expect(read("letter.txt")).toBe("Dear Ada");
    records(
      args,
      lines.map((line) => `${line} --force`),
    );
    expect(JSON.parse(read("letter.txt")).game).toBe("bridge");
    expect(read("rich.pbn").match(/\[Board /g).length).toBeGreaterThanOrEqual(10);
  });

  test("is replaced from within a game wherever --force stands in the line", () => {
    const { records, read } = withFiles();
    const lines = ["save --force", "save --force letter.txt"];
    const [, bare, named] = records(["keys", "--save", "game.json"], lines);
    expect(bare.text).toEqual(["Saved, now and after every move, in game.json"]);
    expect(named.text).toEqual(["Saved a copy in letter.txt"]);
    expect(JSON.parse(read("letter.txt")).game).toBe("keys");
  });

  test("is updated in place when nothing is lost, and keeps its permissions", () => {
    const { shell, read, path } = withFiles();
    expect(shell("chmod 600 rich.pbn; parlor bridge solve - -o rich.pbn < rich.pbn").status).toBe(
      0,
    );
    for (const kept of ["Wendy", "count your losers", '"420"', "OptimumResultTable"])
      expect(read("rich.pbn")).toContain(kept);
    expect(statSync(path("rich.pbn")).mode & 0o777).toBe(0o600);
  });
});

test("an empty file may be written, but a missing folder is not made", () => {
  const { shell, read, path } = withFiles();
  expect(shell("touch new.pbn; parlor bridge deal -o new.pbn").status).toBe(0);
  expect(read("new.pbn")).toContain("[Deal ");
  expect(shell("parlor bridge deal -o typo/new.pbn").stderr).toContain("no such file or folder");
  expect(existsSync(path("typo"))).toBe(false);
});

test("the name's ending chooses the format, and solve writes only PBN", () => {
  const { shell, read } = withFiles();
  shell("parlor bridge convert six.pbn -o six.LIN; parlor bridge deal -o one.json");
  expect(read("six.LIN")).toContain("md|");
  expect(JSON.parse(read("one.json")).board).toBe("1");
  expect(shell("parlor bridge convert six.pbn -o six.txt").status).toBe(2);
  const before = read("hand.lin");
  expect(shell("parlor bridge solve hand.lin -o hand.lin").status).toBe(1);
  expect(read("hand.lin")).toBe(before);
});

test("autoplay leaves the people's claim, and puts the robots' names to a result it replaces", () => {
  const { shell } = withFiles();
  const autoplay = (flags) => shell(`parlor bridge autoplay hand.lin --strength novice ${flags}`);
  expect(recordsIn(autoplay("--json").stdout)).toMatchObject([{ tricks: 9, play: { length: 4 } }]);
  const { stdout } = autoplay("--replace-results");
  expect(stdout).toContain('[South "Robot"]');
  expect(stdout).not.toContain("Sam");
});

describe("a write is whole or absent", () => {
  test("when the reader of standard output goes away", () => {
    const { shell, read } = withFiles();
    shell("parlor bridge solve six.pbn --threads 1 --json -o out.pbn | head -1");
    expect(read("out.pbn").match(/OptimumResultTable/g)).toHaveLength(6);
  });

  test.each([
    ["resume match-10-boards.json", "export all m.pbn\n"],
    ["bridge deal -n 20 -o m.pbn", ""],
    ["bridge deal -n 5000 -o m.pbn", ""],
    ["adventure new m.yaml", ""],
  ])("when the disk takes only part of it: %s", (command, input) => {
    const { shell, contents } = withFiles();
    const before = contents();
    const { stdout, stderr } = shell(`ulimit -f 2; parlor ${command}`, input);
    expect((stdout + stderr).replaceAll("\n", " ")).toContain("larger than this system allows");
    expect(contents()).toEqual(before);
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("after %s", async (signal) => {
    const { start, folder } = sandbox();
    const { child } = start(["bridge", "deal", "-n", "100000000", "-o", "many.pbn"]);
    await expect.poll(() => readdirSync(folder)).toHaveLength(1);
    child.kill(signal);
    await once(child, "exit");
    expect(readdirSync(folder)).toEqual([]);
  });

  test("when a rename is briefly refused", () => {
    const { run, preload, read } = withFiles();
    preload(`
      import fs from "node:fs";
      const { rename } = fs;
      let refusals = 2;
      fs.rename = (from, to, done) =>
        refusals-- > 0 ? done(Object.assign(Error(), { code: "EBUSY" })) : rename(from, to, done);
      process.on("exit", () => console.log(refusals));`);
    expect(run(["bridge", "deal", "-o", "new.pbn"])).toMatchObject({ status: 0, stdout: "-1\n" });
    expect(read("new.pbn")).toContain("[Deal ");
  });
});
