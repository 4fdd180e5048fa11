import { unwrap } from "@parlor/core";
import { expect, test } from "vitest";
import { openAdventure } from "../compiled.ts";
import { formatDot } from "./dot.ts";
import { planOf } from "./plan.ts";
import { formatSvg } from "./svg.ts";

const plan = (source) => planOf(unwrap(openAdventure("test", source)));
const count = (text, part) => text.split(part).length - 1;

const TOWER = plan(`
start: yard
rooms:
  hall: { exits: { south: yard, up: loft } }
  yard: { exits: { north: { to: hall, if: { open: gate } } } }
  loft: { exits: { down: hall, east: roof } }
  roof: {}
  vault: {}
things:
  gate: { in: yard, is: [closed] }
rules:
  - { instead: jump, if: { at: roof }, go: vault }
  - { instead: sleep, if: { at: roof, open: gate }, go: vault }
  - { instead: sing, go: yard }
`);

test("a way is guarded only at the end that has the condition", () => {
  expect(TOWER.corridors).toContainEqual({
    from: 0,
    direction: "south",
    to: 1,
    back: "north",
    isGuarded: false,
    isBackGuarded: true,
  });
});

test("journeys between two rooms share a line, and one from everywhere has no origin", () => {
  expect(TOWER.journeys).toMatchObject([
    { from: 3, to: 4, commands: ["jump", "sleep"], isGuarded: false },
    { from: null, to: 1, commands: ["sing"] },
  ]);
});

test("a room that only a rule leads to lies next to where the journey starts", () => {
  const [roof, vault] = [3, 4].map((id) => TOWER.rooms.get(id).cell);
  expect(Math.hypot(roof.x - vault.x, roof.y - vault.y)).toBeLessThan(2);
});

test("the picture has each mark once, and once more in its key", () => {
  const svg = formatSvg(TOWER);
  const marks = ["floor start", "arrow", "stairs", "gate"];
  expect(marks.map((mark) => count(svg, `class="${mark}"`))).toEqual([2, 2, 2, 2]);
  expect(svg).toContain('<title>Yard</title><path class="floor start"');
  expect(svg).toContain(">up</text>");
  expect(svg).toContain("jump, sleep: Roof → Vault");
});

test.each([
  ["north: hut", "south: yard, out: yard", 0],
  ["north: hut, in: hut", "south: yard, out: yard", 0],
  ["in: hut", "out: yard", 1],
  ["in: hut", "south: yard, out: yard", 1],
  ["north: hut", "south: { to: yard, if: { visited: yard } }, out: yard", 1],
])("in and out are drawn only where they add a way: %s, and back by %s", (there, back, dashed) => {
  const hut = plan(`rooms: { yard: { exits: { ${there} } }, hut: { exits: { ${back} } } }`);
  expect(count(formatSvg(hut), 'class="stairs"') - 1).toBe(dashed);
  expect(formatDot(hut)).toContain('label="out"');
});

test("Graphviz text marks the start, the guard and the journeys", () => {
  const dot = formatDot(TOWER);
  expect(dot).toContain('r1 [label="Yard", peripheries=2]');
  expect(dot).toContain('r1 -> r0 [label="north", arrowhead=normalnonetee]');
  expect(dot).toContain('elsewhere -> r1 [label="sing", style=dotted');
});

test("names stay text", () => {
  const name = String.raw`"<b>&lt; \"\\N\" \e\0\uffff\ud800"`;
  const odd = plan(`title: ${name}\nrooms:\n  hall: { name: ${name} }`);
  expect(formatSvg(odd)).toContain(String.raw`<title>&lt;b&gt;&amp;lt; "\N" `);
  expect(formatSvg(odd)).not.toContain("<b>");
  expect(formatDot(odd)).toContain(String.raw`r0 [label="<b>&amp;lt; \"\\N\" `);
  const written = (formatSvg(odd) + formatDot(odd)).replaceAll("\n", "");
  expect(written).not.toMatch(/[\p{Cc}\p{Cs}\uffff]/u);
});
