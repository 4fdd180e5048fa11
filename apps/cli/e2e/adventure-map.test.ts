import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { sandbox } from "./parlor.ts";

const TINY = fileURLToPath(
  new URL("../../../packages/games/src/adventure/scott/fixtures/tiny.dat", import.meta.url),
);
const WORLD = "rooms:\n  hall: { description: Bare. }\n";

test("a map is SVG, unless Graphviz text is asked for by flag or by name", () => {
  const { run, path } = sandbox();
  const map = (...args) => run(["adventure", "map", "cave", ...args]);
  const written = (name, ...args) => {
    expect(map("-o", name, ...args)).toMatchObject({ status: 0, stdout: "" });
    return readFileSync(path(name), "utf8");
  };
  const svg = map().stdout;
  const dot = map("--to", "dot").stdout;
  expect(svg).toMatch(/^<svg .*<title>Cavern<\/title>.*<\/svg>\n$/s);
  expect(dot).toContain('r0 -> r1 [label="north"]');
  expect([written("a.svg"), written("b.dot", "--to", "svg")]).toEqual([svg, svg]);
  expect([written("c.dot"), written("d.GV")]).toEqual([dot, dot]);
});

test("a Scott Adams game is drawn without the room that is out of play", () => {
  const { status, stdout } = sandbox().run(["adventure", "map", TINY, "--to", "dot"]);
  expect(status).toBe(0);
  expect(stdout).toContain("r1 [label=");
  expect(stdout).not.toContain("r0");
});

test("the world is never overwritten, by any name", () => {
  const { run, path } = sandbox();
  writeFileSync(path("my.yaml"), WORLD);
  symlinkSync(path("my.yaml"), path("link.svg"));
  expect(run(["adventure", "map", "my.yaml", "-o", "./my.yaml"]).status).toBe(2);
  const { status, stderr } = run(["adventure", "map", "my.yaml", "-o", "link.svg"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("--force")]);
  expect(readFileSync(path("my.yaml"), "utf8")).toBe(WORLD);
});

test("a broken world, or a name that promises another format, writes nothing", () => {
  const { run, path } = sandbox();
  writeFileSync(path("bad.yaml"), "rooms:\n  hall: { exits: { north: attic } }\n");
  expect(run(["adventure", "map", "bad.yaml", "-o", "map.svg"]).stderr).toContain("bad.yaml:2:");
  expect(run(["adventure", "map", "cave", "-o", "map.png"]).status).toBe(2);
  expect(["map.svg", "map.png"].map(path).filter(existsSync)).toEqual([]);
});
