import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { MAX_WORLD_BYTES } from "../parse.ts";
import { compiled, MANOR, mistakes } from "../testing/worlds.ts";

const withoutLines = (source: string) =>
  JSON.stringify(compiled(source), (key, value) => (key === "line" ? undefined : value));

describe("YAML's traps", () => {
  it("leave names as they are written", () => {
    const names = ["no", "1.0", "1", "007", "7", "null", "~", "__proto__", "constructor"];
    const rooms = names.map((name) => `  ${name}:\n    exits:\n      up: ${name}`);
    const world = compiled(`rooms:\n${rooms.join("\n")}`);
    expect(world.rooms.map(({ id, exits }) => [id, exits[0]?.to])).toEqual(
      names.map((name, index) => [name, index]),
    );
    expect(mistakes("rooms: { a: { exits: { up: toString } } }")).toHaveLength(1);
  });

  it("refuse a repeated key, however it is spelt", () => {
    expect(mistakes("rooms:\n  old well:\n  Old  Well:\n")).toEqual([
      "3:3 'Old  Well' is already on line 2",
    ]);
  });

  it("refuse a merge", () => {
    expect(mistakes("rooms:\n  a: &a { dark: true }\n  b: { <<: *a }")).toEqual([
      expect.stringContaining("3:8 '<<' does not merge"),
    ]);
  });
});

describe("aliases", () => {
  it("repeat a value, and its mistakes only once", () => {
    const source = "rooms:\n  a: &maze { exits: { up: b } }\n  b: *maze";
    expect(compiled(source).rooms.map(({ exits }) => exits[0]?.to)).toEqual([1, 1]);
    expect(mistakes(source.replace("up: b", "up: c"))).toHaveLength(1);
  });

  it("cannot hold themselves", () => {
    expect(mistakes("rooms: { a: {} }\nintro: &me [*me]")).toEqual([
      "2:13 '*me' is inside the value that it repeats",
    ]);
  });

  it("cannot laugh a billion times", () => {
    const levels = Array.from({ length: 9 }, (_, n) => `  - &n${n + 1} [${`*n${n}, `.repeat(10)}]`);
    expect(mistakes(`intro:\n  - &n0 ha\n${levels.join("\n")}`)).toEqual([
      expect.stringContaining("aliases repeat too much"),
    ]);
  });

  it("cannot nest past the limit", () => {
    const levels = Array.from({ length: 70 }, (_, n) => `  - &n${n + 1} [*n${n}]`);
    expect(mistakes(`rooms: { a: {} }\nintro:\n  - &n0 ha\n${levels.join("\n")}`)).toEqual([
      expect.stringContaining("nested more than 64 deep"),
    ]);
  });
});

describe("limits", () => {
  const nested = (depth: number) =>
    `rooms: { a: {} }\nintro: ${"[".repeat(depth - 1)}Hi${"]".repeat(depth - 1)}`;

  it("allow 64 levels and no more", () => {
    expect(compiled(nested(64)).intro).toEqual(["Hi"]);
    for (const source of [nested(65), nested(100_000), "- ".repeat(100_000)]) {
      expect(mistakes(source)).toEqual([expect.stringContaining("nested more than 64 deep")]);
    }
  });

  it.each(["- a\n", "- *a\n", ",", "a,", "{a}", "\n"])("refuse a flood of %j", (item) => {
    expect(mistakes(`rooms: { a: {} }\nflags: ${item.repeat(500_000)}`)).toEqual([
      expect.stringContaining("at most 500,000 lines, commas"),
    ]);
  });

  it("tell only the first of a flood of faults in one value", () => {
    expect(mistakes(`rooms: { a: {} }\nintro: "${"\\q".repeat(100_000)}"`)).toEqual([
      expect.stringContaining("2:9 this cannot be read as YAML (invalid escape"),
    ]);
  });

  it("refuse more than 100,000 names under a heading, or things in all", () => {
    const names = (count: number) =>
      Array.from({ length: count }, (_, n) => `   n${n}: a\n`).join("");
    expect(mistakes(`rooms:\n${names(100_001)}`)).toEqual([
      "2:4 at most 100000 names can stand under one heading",
    ]);
    expect(mistakes(`things: { t: {} }\nrooms:\n a:\n  scenery:\n${names(100_000)}`)).toEqual([
      "100004:4 a world can have at most 100000 things, counting scenery",
    ]);
  });

  it.each(["name", "words"])("refuse more than 1000 characters for a thing's %s", (key) => {
    const world = (length: number) =>
      `rooms: { a: {} }\nthings: { t: { ${key}: ${"x".repeat(length)} } }`;
    expect(mistakes(world(1000))).toEqual([]);
    expect(mistakes(world(1001))).toEqual([expect.stringContaining("at most 1000 characters")]);
  });

  it("count bytes, not characters", () => {
    expect(mistakes("é".repeat(MAX_WORLD_BYTES / 2 + 1))).toEqual([
      expect.stringContaining("8 MB"),
    ]);
  });
});

describe("a file reads like a clean one", () => {
  it.each([
    ["CRLF and a BOM", `\uFEFF${MANOR.replaceAll("\n", "\r\n")}`],
    ["CR alone", MANOR.replaceAll("\n", "\r")],
    ["a title", `My first world\n==============\n\n${MANOR}`],
    ["a code fence", `Here it is:\n\n\`\`\`yaml\n${MANOR}\`\`\`\n\nHave fun: it is short.`],
    ["document markers", `%YAML 1.2\n---\n${MANOR}...\n`],
    ["hard spaces", MANOR.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length))],
    ["curly quotes round names", MANOR.replace(/(?<=title: |start: )(The Manor|hall)/g, "“$1”")],
    ["capitals", MANOR.replace("rooms:", "Rooms:").replace("up: hall", "Up: HALL")],
    ["comments", MANOR.replace(/(Panelled\.|The Manor)/g, "$1 # to do")],
    ["JSON", JSON.stringify(parse(MANOR), null, "\t")],
  ])("with %s", (_, source) => {
    expect(withoutLines(source)).toBe(withoutLines(MANOR));
  });

  it("but a damaged first line is not taken for a title", () => {
    expect(mistakes(MANOR.replace("title:", "title"))).toHaveLength(1);
    expect(mistakes(MANOR.replace("title:", "titel:"))).toHaveLength(1);
  });
});

it.each([
  [">\n  One\n  line.\n\n  Two.\n", "One line.\n\nTwo."],
  ["One\n  line.\n\n  Two.", "One line.\n\nTwo."],
  ["|\n  One\n  line.\n\n  Two.\n\n", "One\nline.\n\nTwo."],
  ['"One\\nline."', "One\nline."],
  ["“Hello.”", "“Hello.”"],
  ["Type {{name}}.", "Type {name}."],
])("reads the text %j", (written, text) => {
  expect(compiled(`rooms: { a: {} }\nintro: ${written}`).intro).toEqual([text]);
});

it("reads long collections as it reads short ones", () => {
  const indexes = Array.from({ length: 1500 }, (_, index) => index);
  const room = (n: number) =>
    `  # ${n}\n  r${n}:\n    description: ${n ? "*all" : "&all Bare."}\n\n    exits:\n      up: r${n}\n`;
  const rule = (n: number) => `- every: turn # ${n}\n  go: r${n}\n`;
  const world = compiled(
    `rooms:\n${indexes.map(room).join("")}rules:\n${indexes.map(rule).join("")}`,
  );
  expect(world.rooms.map(({ exits, description }) => [exits[0]?.to, ...description])).toEqual(
    indexes.map((n) => [n, "Bare."]),
  );
  expect(world.rules.map(({ line }) => line)).toEqual(indexes.map((n) => 9003 + 2 * n));
});

it("reads a section that follows long ones", () => {
  const names = (prefix: string) =>
    Array.from({ length: 900 }, (_, n) => `  ${prefix}${n}: {}\n`).join("");
  const world = compiled(
    `title: Long\nrooms:\n${names("r")}things:\n${names("t")}points:\n  p: 1\nverbs:\n${names("v")}`,
  );
  expect([world.rooms.length, world.things.length, world.verbs[899]?.id]).toEqual([
    900,
    900,
    "v899",
  ]);
});
