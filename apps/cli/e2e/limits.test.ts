import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MAIN, recordsIn, sandbox } from "./parlor.ts";

const MB = 1024 * 1024;

/** Runs the program in a small heap, with the content as `file` if it names one, or else piped. */
function runOn(command, content) {
  const { folder, path } = sandbox();
  const args = command.split(" ");
  const isPiped = !args.includes("file");
  if (!isPiped) writeFileSync(path("file"), content);
  return spawnSync(process.execPath, ["--max-old-space-size=512", MAIN, ...args], {
    cwd: folder,
    env: { PARLOR_HOME: path("home") },
    input: isPiped ? content : "",
    encoding: "utf8",
  });
}

/** Each case is a name, a function that makes the file, and the words that must name the cause. */
function refuses(command, cases) {
  test.each(cases)("%s", (_name, content, cause) => {
    const { status, stdout, stderr } = runOn(command, content());
    expect(stdout + stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(1);
  });
}

const filled = (piece, size) => piece.repeat(Math.floor(size / Buffer.byteLength(piece)));

test("a line of 64 MB is refused, and the next is played", () => {
  const { status, stdout } = runOn("keys --json", `${filled("x", 64 * MB)}\nleft\n`);
  const refusals = recordsIn(stdout).map(({ refusal }) => refusal);
  expect(refusals).toEqual([null, expect.stringContaining("limit of 4096 characters"), null]);
  expect(status).toBe(0);
});

test("a line that never ends is refused without waiting for its end", async () => {
  const { child, nextRecord } = sandbox().start(["keys", "--json"]);
  await nextRecord();
  child.stdin.write("x".repeat(5000));
  expect((await nextRecord()).refusal).toContain("limit of 4096 characters");
});

describe("a file of boards is refused for", () => {
  refuses("bridge check file", [
    ["a PBN tag over 1 MB", () => `[Event "${filled("x", 2 * MB)}`, "limit of 1 MB"],
    ["a LIN board over 1 MB", () => `md|1|${filled("nt|chat|", 2 * MB)}`, "limit of 1 MB"],
  ]);
});

describe("a dealer script is refused for", () => {
  refuses("bridge deal --script file", [
    ["being over 1 MB", () => filled(" ", MB + 1), "limit of 1 MB"],
    ["brackets without end", () => filled("(", MB), "200 deep"],
    ["a word without end", () => filled("x", MB), "200 characters"],
    ["a vast table", () => "action frequency (1, 0, 9999, 1, 0, 9999)", "million"],
  ]);
});

describe("an adventure is refused for", () => {
  const world = (rest) => `title: T\nrooms:\n  hall: {}\n${rest}`;
  const doubling = (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]\n`;
  refuses("adventure file", [
    ["being over 8 MB", () => world(filled("#", 8 * MB)), "limit of 8 MB"],
    ["nesting", () => world(`intro: ${filled("[", MB / 4)}`), "nested more than 64 deep"],
    [
      "aliases that double",
      () => world(`a0: &a0 x\n${Array.from({ length: 40 }, doubling).join("")}`),
      "aliases repeat too much",
    ],
    ["7 MB of tiny items", () => world(`flags:\n${filled("- a\n", 7 * MB)}`), "at most 500,000"],
    ["7 MB of numbers", () => filled("0 ", 7 * MB), "but found"],
  ]);
  refuses("adventure check -", [
    ["a piped .dat over 8 MB", () => filled("0 ", 9 * MB), "limit of 8 MB"],
  ]);
});

describe("a save is refused for", () => {
  const UNDER = 15 * MB;
  const save = (moves) =>
    `{"formatVersion":1,"game":"keys","rulesVersion":1,"options":{},"seed":"a","moves":[${moves}]}`;
  refuses("resume file", [
    ["being over 16 MB", () => save(filled(" ", 16 * MB)), "limit of 16 MB"],
    ["nesting", () => save(filled("[", UNDER / 2) + filled("]", UNDER / 2)), "move 1"],
    ["a flood of objects", () => save(`${filled("{},", UNDER)}0`), "move 1"],
    ["a flood of numbers", () => save(`${filled("0,", UNDER)}0`), "move 1"],
    ["a flood of spaces", () => save(`${filled(" ", UNDER / 2)}?`), "broken or cut short"],
    ["a flood of smart quotes", () => save(filled("“", UNDER)), "not a Parlor save"],
    [
      "a flood of Windows lines",
      () => Buffer.alloc(UNDER / 4, "é\n", "latin1"),
      "not a Parlor save",
    ],
  ]);
});

describe("recorded draws are refused for", () => {
  refuses("trail --draws file", [
    ["being over 4 MB", () => `[${filled("0,", 4 * MB)}0]`, "limit of 4 MB"],
  ]);
});
