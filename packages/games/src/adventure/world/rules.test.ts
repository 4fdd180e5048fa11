import { expect, test } from "vitest";
import { playerOf } from "../testing/player.ts";

const ROOMS = `rooms:
  yard: { exits: { north: barn } }
  barn: { exits: { south: yard } }
`;

const after = (world, ...lines) =>
  playerOf(world.includes("rooms:") ? world : ROOMS + world).type(...lines);

test("only the first instead rule that fits is used, but every after rule", async () => {
  const rules = `rules:
    - { instead: jump, if: { at: barn }, say: A }
    - { instead: jump, say: B }
    - { instead: jump, say: C }
    - { after: jump, say: D }
    - { after: sing, say: E }
    - { after: sing, once: true, say: F }`;
  expect(await after(rules, "jump")).toBe("B");
  expect(await after(rules, "sing")).toMatch(/\nE\nF$/);
  expect(await after(rules, "sing", "sing")).toMatch(/\nE$/);
});

test("an after rule waits for the command to work", async () => {
  const world =
    "things: { anvil: { in: yard, is: [fixed] } }\nrules: [{ after: take anvil, say: Oof }]";
  expect(await after(world, "take anvil")).toBe("You can't take the anvil with you.");
});

test("a timer runs out on the third turn after the one that starts it", async () => {
  const world =
    "timers: { fuse: { turns: 3, say: Bang } }\nrules: [{ instead: jump, start: fuse, say: Hiss }]";
  expect(await after(world, "jump. z. z")).not.toMatch(/Bang/);
  expect(await after(world, "jump. z. z", "z")).toBe("Time passes.\nBang");
  expect(await after(world, "jump. z. z. jump. z. z")).not.toMatch(/Bang/);
  expect(await after(world, "jump. z. z. z", "z. z. z. z")).not.toMatch(/Bang/);
});

test("a repeating timer comes round again", async () => {
  const world = "timers: { bell: { turns: 2, running: true, repeats: true, say: Dong } }";
  expect((await after(world, "z. z. z. z. z")).match(/Dong/g)).toHaveLength(2);
});

test("a counter stops at its bounds, and shows in text", async () => {
  const world = `counters: { hops: { max: 2 } }
rules: [{ instead: jump, add: { hops: 1 }, say: "{hops}" }, { instead: sing, add: { hops: -5 }, say: "{hops}" }]`;
  expect(await after(world, "jump. g. g. sing")).toBe("1\n2\n2\n0");
});

test("points are given once", async () => {
  expect(await after("rules: [{ instead: jump, say: Hop, score: 3 }]", "jump. g", "score")).toMatch(
    /3 out of 3/,
  );
});

test("a carrying limit counts hands, not clothes or bags", async () => {
  const world = `carry: 1
things: { hat: { is: [worn] }, bag: { in: yard, is: [container] }, egg: { in: bag }, hoe: { in: yard } }`;
  expect(await after(world, "take bag")).toBe("Taken.");
  expect(await after(world, "take bag", "take hoe")).toBe("Your hands are full.");
  expect(await after(world, "take bag", "take off hat")).toBe("Your hands are full.");
});

test("nothing ends up inside itself, by hand or by rule", async () => {
  const world = `things: { bag: { in: player, is: [container] }, tin: { in: bag, is: [container] } }
rules: [{ instead: jump, move: { bag: tin } }]`;
  expect(await after(world, "put bag in tin")).toBe("You can't put a thing in or on itself.");
  expect(await after(world, "jump", "i")).toBe("You have a bag. In the bag is a tin.");
});

test("light comes from what is near, and not from a closed box", async () => {
  const world = `rooms: { pit: { dark: true } }
things: { box: { in: player, is: [container, open] }, glow: { in: box, is: [light] }, pin: { in: player } }`;
  expect(await after(world, "close box")).toMatch(/Darkness/);
  expect(await after(world, "close box", "drop pin")).toMatch(/never find the pin/);
  expect(await after(world, "close box", "open box")).toMatch(/\nPit$/);
});

test("a kept thing stays in hand", async () => {
  const world = "things: { map: { in: player, is: [kept] }, bin: { in: yard, is: [container] } }";
  expect(await after(world, "drop map. put map in bin")).toMatch(
    /^You had better.*\nYou had better/,
  );
});

test("a notice lasts while the thing is where it began", async () => {
  const world = "things: { hoe: { in: yard, notice: A hoe leans on the wall. } }";
  expect(await after(world, "look")).toBe("Yard\nA hoe leans on the wall.");
  expect(await after(world, "take hoe. n. drop hoe", "look")).toBe("Barn\nYou can see a hoe here.");
});

test("an exit that is shut without a word is secret until it opens", async () => {
  const world = `flags: [found]
rooms: { yard: { exits: { down: { to: den, if: { flag: found } } } }, den: {} }
rules: [{ instead: jump, set: found }]`;
  expect(await after(world, "d")).toBe("You can't go that way. There is no obvious way out.");
  expect(await after(world, "jump", "exits")).toBe("You can go down.");
});

test("a door takes only its own key, and is closed to be locked", async () => {
  const world = `rooms: { yard: { exits: { in: { to: hut, door: door } } }, hut: { exits: { out: { to: yard, door: door } } } }
things: { door: { is: [open], key: key }, key: { in: player }, pin: { in: player } }`;
  expect(await after(world, "lock door with pin")).toBe("The pin doesn't fit the lock.");
  expect(await after(world, "lock door. in")).toMatch(
    /first closing.*You lock the door.\nThe door is locked.$/s,
  );
});

test("an ending stops a list, and the rules of every turn", async () => {
  const world = `things: { bomb: { in: yard }, hoe: { in: yard } }
rules: [{ after: take bomb, end: lost, say: Boom }, { every: turn, say: Tick }]`;
  expect(await after(world, "take all")).toMatch(
    /^bomb: Taken.\nBoom\n\*\*\* You have lost \*\*\*\nYou can undo/,
  );
});

test("enter and read have worked only if the going or the examining has, and count once", async () => {
  const world = `rooms: { yard: { exits: { in: { to: hut, door: door } } }, hut: {} }
things: { door: { is: [locked] }, sign: { in: yard }, note: { in: yard } }
rules:
  - { instead: examine sign, say: Blank. }
  - { after: [enter door, read sign], say: Worked }
  - { after: anything, say: Once }`;
  expect(await after(world, "enter door. read sign")).toBe("The door is locked.\nBlank.");
  expect((await after(world, "read note")).match(/Once/g)).toHaveLength(1);
});

test("each thing of a list takes a turn", async () => {
  const world = `things: { hoe: { in: yard }, pin: { in: yard } }
timers: { bell: { turns: 2, running: true, say: Dong } }`;
  expect(await after(world, "take all")).toBe("hoe: Taken.\npin: Taken.\nDong");
});

test("a command stops if a step on the way to it carries the player off", async () => {
  const world = `things: { gem: { in: yard }, bin: { in: yard, is: [container] } }
rules: [{ after: take gem, go: barn }]`;
  expect(await after(world, "put gem in bin", "i")).toBe("You have a gem.");
});
