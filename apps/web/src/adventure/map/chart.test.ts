import { drawing } from "@parlor/games/adventure/frontend";
import { expect, test } from "vitest";
import { Explorer } from "./chart.ts";

const arrival = (id, name, exits, ...walks) => ({
  events: walks.map(([from, direction, to = id]) => ({ kind: "walked", from, direction, to })),
  view: { room: { id, name, isDark: name === "Darkness" }, exits },
});

function chartOf(...beats) {
  const explorer = new Explorer();
  for (const beat of beats) explorer.follow(beat);
  return explorer.chart();
}

const HALL = arrival(0, "Hall", ["north", "down"]);

test("a chart holds the rooms that were seen, and their untried exits", () => {
  const { rooms, links } = chartOf(HALL, arrival(7, "Study", ["south"], [0, "north"]));
  expect([...rooms.values()].map(({ name, untried }) => [name, untried])).toEqual([
    ["Hall", ["down"]],
    ["Study", ["south"]],
  ]);
  expect(links).toEqual([{ from: 0, direction: "north", to: 7, back: null }]);
});

test("a dark room is named once it is lit, and keeps its name in the dark", () => {
  const dark = arrival(1, "Darkness", [], [0, "down"]);
  expect(chartOf(HALL, dark).rooms.get(1).name).toBe("Darkness");
  expect(chartOf(HALL, dark, arrival(1, "Cellar", ["up"]), dark).rooms.get(1).name).toBe("Cellar");
});

test("a room that the player was swept out of unseen is not charted", () => {
  const { rooms, links } = chartOf(HALL, arrival(2, "Beach", [], [0, "down", 1]));
  expect([...rooms.keys()]).toEqual([0, 2]);
  expect(links).toEqual([]);
});

test("a room that a rule leads to is put where its exit suggests, and linked until walked", () => {
  const stall = arrival(1, "Stall", ["east"]);
  const { rooms, leaps } = chartOf(HALL, stall);
  expect(rooms.get(1).cell).toEqual({ x: -1, y: 0 });
  expect(leaps).toMatchObject([{ from: 0, to: 1 }]);
  expect(chartOf(HALL, stall, arrival(0, "Hall", [], [1, "east"])).leaps).toEqual([]);
});

test("a long name is wrapped and cut to fit its box", () => {
  expect(drawing.lettering("Foyer of the Opera House")).toEqual(["Foyer of the", "Opera House"]);
  expect(drawing.lettering("Llanfairpwllgwyngyll")).toEqual(["Llanfairpwll…"]);
  expect(drawing.lettering("one two three four five six seven eight nine").at(-1)).toBe(
    "seven eight…",
  );
});
