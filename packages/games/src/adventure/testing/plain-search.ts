import { ENDING_CELL, has, playDeed, ROOM_CELL, scopeOf } from "@parlor/core/adventure/internal";

/** The verbs that only answer, and that no small world has a rule for, all do as one of these does. */
const ANSWERING = ["jump", "sing", "wait", "push", "throw", "use", "rub"];
const COUNTDOWN = 10;

function deedsAt(world, cells) {
  const scope = scopeOf({ world, cells });
  return world.verbs.flatMap((verb, ordinal) => {
    if (verb.action === "reply" && !ANSWERING.includes(verb.id)) return [];
    const fillings = (slot) => [
      ...(verb.phrases.some((phrase) => !phrase.includes(slot)) ? [-1] : []),
      ...({ thing: scope, direction: [0, 1, 2, 5] }[verb[slot]] ?? []),
    ];
    return fillings("first").flatMap((first) =>
      fillings("second").map((second) => ({ verb: ordinal, first, second })),
    );
  });
}

/** Every deed from every state, whole, with no reduction at all. `null` past `most` states. */
export function searchPlainly(world, luck, most) {
  const states = new Map([[world.cells.join(), { cells: world.cells, next: new Set() }]]);
  const seen = { rules: new Set(), rooms: new Set([world.cells[ROOM_CELL]]), things: new Set() };
  const onRule = (rule) => seen.rules.add(rule);
  const onArrival = (room) => seen.rooms.add(room);

  function stateOf(cells) {
    const key = cells.join();
    if (!states.has(key)) states.set(key, { cells, next: new Set() });
    return states.get(key);
  }

  function play(state, deed, fates) {
    const cells = [...state.cells];
    let rolls = 0;
    const roll = () => (luck === "random" ? fates[rolls++] === true : luck === "always");
    playDeed(
      { world, cells, roll, events: null, freshCells: [], seemsDark: false, onRule, onArrival },
      deed,
    );
    // Most deeds change nothing, and comparing is far quicker than making a key.
    const isUnchanged = cells.every((value, cell) => value === state.cells[cell]);
    state.next.add(isUnchanged ? state : stateOf(cells));
    for (let at = fates.length; at < rolls; at++)
      play(state, deed, [...fates, ...Array(at - fates.length).fill(false), true]);
  }

  const resultOf = ({ cells }) => world.endings[cells[ENDING_CELL]]?.result;
  for (const state of states.values()) {
    if (states.size > most) return null;
    for (const thing of world.things.keys())
      if (has({ world, cells: state.cells }, thing)) seen.things.add(thing);
    if (!resultOf(state)) for (const deed of deedsAt(world, state.cells)) play(state, deed, []);
  }

  const all = [...states.values()];
  const leadsTo = (set) => (state) => [...state.next].some((next) => set.has(next));
  const winning = new Set(all.filter((state) => resultOf(state) === "won"));
  for (let size = -1; size !== winning.size; ) {
    size = winning.size;
    for (const state of all.toReversed()) if (leadsTo(winning)(state)) winning.add(state);
  }
  let stuck = new Set(all.filter((state) => !winning.has(state) && !resultOf(state)));
  for (let turn = 0; turn < COUNTDOWN; turn++) stuck = new Set([...stuck].filter(leadsTo(stuck)));
  return {
    ...seen,
    hasDeadEnd: stuck.size > 0,
    canWinFrom: (cells) => winning.has(states.get(cells.join())),
  };
}
