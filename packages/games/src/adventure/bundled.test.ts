import { describe, expect, test } from "vitest";
import { BUNDLED, STARTER } from "./bundled.ts";
import { playerOf, worldFile } from "./testing/player.ts";

test.each(BUNDLED)("$name is its file, under its own title", ({ name, title, source }) => {
  expect(source).toBe(worldFile(`${name}.yaml`));
  expect(playerOf(source).view().title).toBe(title);
});

test("the cave is won by bringing the crystal out", async () => {
  const player = playerOf(worldFile("cave.yaml"));
  await player.type("n. s");
  expect(player.outcome()).toBeNull();
  await player.type("n. take crystal. s");
  expect(player.outcome()).toBe("won");
});

test("the starter is won with every point", async () => {
  const player = playerOf(STARTER);
  await player.type("take key. unlock gate. n. e. take rake. w. poke tree with rake. take kite");
  expect([player.outcome(), player.view().score]).toEqual(["won", { points: 10, most: 10 }]);
});

describe("Cloak of Darkness", () => {
  const HANG = "w. hang cloak on hook. e";
  test.each([
    [`${HANG}. s. read message`, "won", 2],
    ["w. hang up cloak. e. s. x sawdust", "won", 2],
    ["w. put cloak on peg. take it. put it on peg. e. s. x message", "won", 2],
    ["w. drop cloak. e. s. read message", "won", 1],
    [`s. n. ${HANG}. s. read message`, "won", 2],
    [`s. wait. n. ${HANG}. s. read message`, "won", 2],
    [`s. wait. drop cloak. n. ${HANG}. s. read message`, "lost", 1],
    [`s. e. n. ${HANG}. s. read message`, "lost", 1],
    ["w. hang cloak on hook. take cloak. e. s. read message", null, 1],
    ["drop cloak. s. read message", null, 0],
  ])("%s", async (line, outcome, points) => {
    const player = playerOf(worldFile("cloak.yaml"));
    await player.type(line);
    expect([player.outcome(), player.view().score]).toEqual([outcome, { points, most: 2 }]);
  });

  test("the street is refused, and the hook says what hangs on it", async () => {
    const player = playerOf(worldFile("cloak.yaml"));
    await player.type("n");
    expect(player.view().room.name).toMatch(/Foyer of/);
    expect(await player.type("w. x hook")).toMatch(/nothing hanging/);
    expect(await player.type("hang cloak on hook. x hook")).toMatch(
      /On the small brass hook is a black/,
    );
  });
});
