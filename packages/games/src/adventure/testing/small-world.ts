import { below, pick, pickUp, seeded, shuffle } from "@parlor/core";

const ROOMS = ["attic", "barn", "cellar", "dock"];
const EXTRAS = {
  lamp: () => ({ is: ["light", "off"] }),
  hat: () => ({ is: ["wearable"] }),
  bun: () => ({ is: ["edible"] }),
  bag: () => ({ is: ["container"] }),
  chest: (dice) => ({
    is: ["container", "fixed", pick(dice, ["closed", "closed", "locked"])],
    key: "key",
  }),
  shelf: () => ({ is: ["supporter", "fixed"] }),
  radio: () => ({ is: ["off"] }),
  coin: () => ({}),
};

/** A random world, small enough to search plainly, with some of everything that rules can do. */
export function smallWorld(seed) {
  const dice = pickUp(seeded(seed));
  const odds = (chance) => dice.draw() < chance;
  const rooms = ROOMS.slice(0, 2 + below(dice, 3));
  const room = () => pick(dice, rooms);
  const extras = shuffle(dice, Object.keys(EXTRAS)).slice(0, below(dice, 3));
  const names = ["key", "gem", ...extras];
  const portable = names.filter((name) => name !== "chest" && name !== "shelf");
  const holders = names.filter((name) => ["bag", "chest", "shelf"].includes(name));
  const thing = () => pick(dice, portable);
  const flag = () => pick(dice, ["red", "blue"]);
  const hasDoor = odds(0.4);
  const hasTimer = odds(0.3);
  const when = (isThere, make) => (isThere ? [make] : []);

  const things = Object.fromEntries(
    names.map((name) => {
      const homes = [
        ...rooms,
        ...(holders.includes(name) ? [] : holders),
        ...(portable.includes(name) ? ["player"] : []),
      ];
      const thing = { in: pick(dice, homes), ...EXTRAS[name]?.(dice) };
      if (name === "hat" && thing.in === "player") thing.is.push("worn");
      return [name, thing];
    }),
  );
  if (hasDoor) things.door = { is: [pick(dice, ["open", "closed", "locked"])], key: "key" };

  function placing(places) {
    const name = thing();
    return { [name]: pick(dice, [...places, ...holders.filter((holder) => holder !== name)]) };
  }

  const condition = () =>
    pick(dice, [
      () => ({ has: thing() }),
      () => ({ has: thing() }),
      () => ({ near: thing() }),
      () => ({ at: room() }),
      () => ({ flag: flag() }),
      () => ({ visited: room() }),
      () => ({ in: placing([room(), "nowhere", "player"]) }),
      () => ({ count: { tally: { min: 2 } } }),
      () => ({ score: { min: 1 } }),
      ...when(hasDoor, () => ({ open: "door" })),
      ...when(hasTimer, () => ({ running: "fuse" })),
      ...when(names.includes("hat"), () => ({ wearing: "hat" })),
      ...when(names.includes("radio"), () => ({ on: "radio" })),
    ])();

  const effect = () =>
    pick(dice, [
      () => ({ say: "Well." }),
      () => ({ say: "Well." }),
      () => ({ set: flag() }),
      () => ({ clear: flag() }),
      () => ({ add: { tally: 1 } }),
      () => ({ score: 1 }),
      () => ({ remove: thing() }),
      () => ({ move: placing([room(), "here", "player"]) }),
      () => ({ go: room() }),
      () => ({ end: "lost" }),
      ...when(hasDoor, () => ({ [pick(dice, ["lock", "unlock", "open", "close"])]: "door" })),
      ...when(hasTimer, () => ({ start: "fuse" })),
      ...when(names.includes("chest"), () => ({ [pick(dice, ["close", "lock"])]: "chest" })),
    ])();

  const command = () =>
    pick(dice, [
      () => "jump",
      () => `${pick(dice, ["take", "drop", "push", "throw", "examine", "read", "use"])} ${thing()}`,
      () => `${pick(dice, ["take", "drop", "push", "throw", "use"])} ${thing()}`,
      () => `use ${thing()} on ${pick(dice, names)}`,
      () => pick(dice, ["go", "go north", "go south", "take", "drop", "wait", "anything"]),
      ...when(hasDoor, () => `${pick(dice, ["open", "close", "unlock", "enter"])} door`),
      ...when(names.includes("hat"), () => pick(dice, ["wear hat", "take off hat"])),
      ...when(names.includes("radio"), () => "switch on radio"),
      ...when(names.includes("chest"), () =>
        pick(dice, ["open chest", `put ${thing()} in chest`, `take ${thing()} from chest`]),
      ),
    ])();

  const exception = () =>
    holders.length > 0 ? `take ${thing()} from ${pick(dice, holders)}` : `take ${thing()}`;

  function trigger() {
    if (odds(0.1)) return { every: "turn" };
    const words = command();
    const isBroad = words === "take" || words === "anything";
    return {
      [pick(dice, ["instead", "after"])]: words,
      ...(isBroad && odds(0.5) && { except: exception() }),
    };
  }

  const rule = () => ({
    ...trigger(),
    ...(odds(0.7) && { if: { ...condition(), ...(odds(0.1) && { chance: 50 }) } }),
    ...(odds(0.3) && { unless: condition() }),
    ...(odds(0.15) && { once: true }),
    ...effect(),
  });

  const layout = Object.fromEntries(rooms.map((name) => [name, { exits: {} }]));
  for (const [at, name] of rooms.slice(1).entries()) {
    const door = hasDoor && at === 0 && { door: "door" };
    layout[rooms[at]].exits.north = { to: name, ...door, ...(odds(0.15) && { if: condition() }) };
    if (door || odds(0.85)) layout[name].exits.south = { to: rooms[at], ...door };
    if (odds(0.2)) layout[name].exits.down = room();
    if (odds(names.includes("lamp") ? 0.5 : 0.05)) layout[name].dark = true;
  }

  const win = {
    instead: pick(dice, ["sing", "rub gem"]),
    if: { at: room(), ...(odds(0.7) && condition()) },
    end: "won",
  };
  return JSON.stringify({
    ...(odds(0.1) && { carry: 1 }),
    flags: ["red", "blue"],
    counters: { tally: { max: 2 } },
    ...(hasTimer && {
      timers: { fuse: { turns: 2, running: odds(0.3), repeats: odds(0.2), ...effect() } },
    }),
    rooms: layout,
    things,
    rules: [...Array.from({ length: below(dice, 6) }, rule), win],
  });
}
