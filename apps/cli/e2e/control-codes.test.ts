import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox, typed } from "./parlor.ts";
import { TAINT, taint } from "./tainted.ts";
import { hasTmux, terminal } from "./tmux.ts";

/** In a pipe Parlor has no codes of its own. */
const ANY_CODE = /(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

// A command, with @ for a tainted word, and the lines to type.
test.each([
  ["bridge show played.pbn"],
  ["bridge show match.lin"],
  ["bridge check bad.pbn"],
  ["bridge check @.pbn"],
  ["bridge convert played.pbn --to pbn"],
  ["bridge convert played.pbn --to json"],
  ["bridge convert match.lin --to lin"],
  ["bridge score played.pbn"],
  ["bridge solve played.pbn --threads 1 -o -"],
  ["bridge review played.pbn --threads 1"],
  ["bridge hint fresh.pbn --threads 1"],
  ["bridge autoplay fresh.pbn --threads 1 --no-play"],
  ["bridge deal --script print.dealer"],
  ["bridge deal --script bad.dealer"],
  ["bridge fresh.pbn --seat all --bidding-only --seed @", "p", "p", "p", "p", "export pbn"],
  ["adventure world.yaml", "x lamp", "n", "s", "take lamp"],
  ["adventure world.yaml --json", "x lamp"],
  ["adventure bad.yaml"],
  ["adventure game.dat", "get note", "i", `say ${TAINT}`],
  ["adventure table world.yaml"],
  ["adventure map world.yaml"],
  ["adventure map game.dat --to dot"],
  ["adventure check world.yaml --walkthrough walk.txt"],
  ["adventure new @.yaml"],
  ["resume home/saves/trail.json", "hunt"],
  ["resume home/saves/election.json", "hint"],
  ["resume home/saves/bridge.json"],
  ["resume home/saves/@.json"],
  ["replay home/saves/trail.json"],
  ["replay home/saves/bridge.json"],
  ["replay @"],
  ["saves"],
  ["saves --json"],
  ["keys --save @", `save ${TAINT}2`],
  ["simulate keys --games 1 --seed @"],
  ["trail --rules @"],
  ["@"],
])("no control code comes through parlor %s", (command, ...lines) => {
  const box = sandbox();
  taint(box);
  const args = command.split(" ").map((word) => word.replace("@", TAINT));
  const { stdout, stderr } = box.run(args, typed(lines));
  expect(stdout + stderr).toMatch(/zq/i);
  expect(stdout + stderr).not.toMatch(ANY_CODE);
});

test("a file keeps its text exactly", () => {
  const box = sandbox();
  taint(box);
  box.shell("parlor bridge convert fresh.pbn --to pbn > out.pbn");
  expect(readFileSync(box.path("out.pbn"), "utf8")).toContain("\u202e");
});

// A command, and then by turns what it shows and the keys to press.
test.skipIf(!hasTmux).each([
  ["", /Resume.*Zq/],
  ["resume home/saves/trail.json", /Zq[\s\S]*1\. Hunt/],
  ["resume home/saves/election.json", /> 1 Zq/, ["?"], /Hint: .*Zq/],
  ["resume home/saves/bridge.json", /Zq/],
  ["bridge fresh.pbn --seat all --bidding-only", /Your call/, ["p", "Enter"], /East\?/],
  ["adventure world.yaml", /Zq.*Turns 0/, ["x zq", "Tab", "Tab", "Enter", "n", "Enter"], /Yard/i],
])("no control code reaches the screen of parlor %s", async (command, ...steps) => {
  const term = await terminal();
  taint(term);
  term.tmux("pipe-pane", `cat > ${term.path("sent")}`);
  term.enter(`parlor ${command}; echo status $?`);
  for (const step of steps) {
    if (Array.isArray(step)) term.press(...step);
    else await term.shows(step);
  }
  term.press("C-c");
  const sent = () => readFileSync(term.path("sent"), "utf8");
  await expect.poll(sent).toMatch(/status \d/);
  const codes = ["\x1b]", "\x07", "\x1b[5m", "\x9b", "\u202e", "\u2066"];
  expect(codes.filter((code) => sent().includes(code))).toEqual([]);
});
