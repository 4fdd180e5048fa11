import { DIRECTIONS } from "@parlor/core/adventure/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OPPOSITE } from "./compass.ts";
import { layOut } from "./lay-out.ts";
import { linksOf } from "./links.ts";
import { Sheet } from "./sheet.ts";

const way = (from, direction, to) => ({ from, direction, to });
const both = (from, direction, to) => [
  way(from, direction, to),
  way(to, OPPOSITE[direction], from),
];
const upTo = (count) => Array.from({ length: count }, (_, room) => room);
const countDistinct = (cells) => new Set([...cells.values()].map(({ x, y }) => `${x} ${y}`)).size;

function drawn(cells) {
  const span = (axis) => {
    const values = [...cells.values()].map((cell) => cell[axis]);
    const least = Math.min(...values);
    return upTo(Math.max(...values) - least + 1).map((offset) => least + offset);
  };
  const roomAt = (x, y) => [...cells].find(([, cell]) => cell.x === x && cell.y === y)?.[0] ?? ".";
  return span("y").map((y) => span("x").reduce((row, x) => row + roomAt(x, y), ""));
}

describe("a layout", () => {
  test("keeps all eight points of the compass", () => {
    const points = "northwest north northeast west east southwest south southeast".split(" ");
    const ways = points.flatMap((point, index) => both(0, point, index + 1));
    expect(drawn(layOut(upTo(9), ways))).toEqual(["123", "405", "678"]);
  });

  test("follows a one-way passage from either end", () => {
    expect(drawn(layOut(upTo(3), [way(1, "east", 0), way(0, "east", 2)]))).toEqual(["102"]);
  });

  test("trusts a straight passage over a twisty one", () => {
    const twisty = [way(0, "north", 2), way(2, "east", 0)];
    const ways = [...twisty, ...both(0, "east", 1), ...both(1, "south", 2)];
    expect(drawn(layOut(upTo(3), ways))).toEqual(["01", ".2"]);
  });

  test("puts up above and down below, clear of the compass's rooms", () => {
    const stairs = [...both(0, "up", 1), ...both(0, "down", 2)];
    const ways = [...stairs, ...both(0, "north", 3), ...both(0, "south", 4)];
    expect(drawn(layOut(upTo(5), ways))).toEqual([".31", ".0.", "24."]);
  });

  test("keeps a room roughly in its direction when its cell is taken", () => {
    const spiral = ["east", "south", "west", "north"];
    const cells = layOut(
      upTo(5),
      spiral.flatMap((direction, room) => both(room, direction, room + 1)),
    );
    expect(countDistinct(cells)).toBe(5);
    expect(cells.get(4).y).toBeLessThan(cells.get(3).y);
  });

  test("leaves a gap between parts that nothing joins", () => {
    const cells = layOut(upTo(2), []);
    expect(Math.hypot(cells.get(1).x, cells.get(1).y)).toBeGreaterThanOrEqual(3);
  });

  test("draws a grid of 10,000 rooms as that grid", () => {
    const rooms = upTo(10_000);
    const ways = rooms.flatMap((room) => [
      ...(room % 100 < 99 ? both(room, "east", room + 1) : []),
      ...(room < 9_900 ? both(room, "south", room + 100) : []),
    ]);
    const cells = layOut(rooms, ways);
    expect(rooms.map((room) => cells.get(room).y * 100 + cells.get(room).x)).toEqual(rooms);
  });

  test("finds cells for a thousand rooms that all lead north to one", () => {
    const ways = upTo(1_000).map((room) => way(room + 1, "north", 0));
    expect(countDistinct(layOut(upTo(1_001), ways))).toBe(1_001);
  });

  const room = fc.nat(29);
  const tangles = fc.array(
    fc.record({ from: room, direction: fc.constantFrom(...DIRECTIONS), to: room }),
    { maxLength: 90, size: "max" },
  );

  test("gives every room of any tangle its own cell, and moves none as the tangle grows", () => {
    fc.assert(
      fc.property(tangles, tangles, (first, more) => {
        const sheet = new Sheet();
        const before = new Map(layOut(upTo(15), first, sheet));
        expect(before.size).toBe(15);
        const after = layOut(upTo(30), [...more, ...first], sheet);
        expect(countDistinct(after)).toBe(30);
        for (const [id, cell] of before) expect(after.get(id)).toEqual(cell);
      }),
      { seed: 1 },
    );
  });
});

describe("a sheet", () => {
  test("keeps a cell free for an exit that is yet to be taken", () => {
    const sheet = new Sheet();
    sheet.place(0, ["up", "north", "northeast"], null);
    sheet.place(1, ["down"], { from: 0, direction: "up" });
    expect(sheet.place(2, [], { from: 0, direction: "northeast" })).toEqual({ x: 1, y: -1 });
    expect(sheet.place(3, [], { from: 0, direction: "north" })).toEqual({ x: 0, y: -1 });
  });
});

describe("links", () => {
  test("pair opposite ways before twisty ones, and leave the rest one-way", () => {
    const ways = [way(0, "up", 1), ...both(0, "north", 1), way(1, "west", 0), way(1, "east", 2)];
    expect(linksOf(ways)).toEqual([
      { ...way(0, "north", 1), back: "south" },
      { ...way(0, "up", 1), back: "west" },
      { ...way(1, "east", 2), back: null },
    ]);
  });

  test("count a repeated way once, and never pair a room's loops", () => {
    const loops = [...both(0, "north", 0), way(0, "north", 0)];
    expect(linksOf(loops).map(({ back }) => back)).toEqual([null, null]);
  });
});
