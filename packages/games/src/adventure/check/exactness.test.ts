import { checkWorld, Meter, solveWorld } from "@parlor/bots/adventure/internal";
import { unwrap } from "@parlor/core";
import { playDeed } from "@parlor/core/adventure/internal";
import { parseWorld } from "@parlor/parsers/adventure";
import { expect, test } from "vitest";
import { searchPlainly } from "../testing/plain-search.ts";
import { smallWorld } from "../testing/small-world.ts";

const WORLDS = Number(process.env.PARLOR_WORLDS ?? 120);
const FIRST = Number(process.env.PARLOR_FIRST_WORLD ?? 0);
const MOST_STATES = 1200;

const unlimited = () => new Meter({ bytes: 2 ** 30, spent: () => 0 });

/** The cells at the start and after each command. */
function along(world, luck, commands) {
  const cells = [...world.cells];
  const turn = { world, cells, roll: () => luck === "always", events: null, freshCells: [] };
  const after = commands.map(({ verb, firsts: [first = -1], second }) => {
    playDeed(turn, { verb, first, second });
    return [...cells];
  });
  return [world.cells, ...after];
}

function compare(world, luck, plain) {
  const { win, deadEnd, unused } = checkWorld(world, luck, unlimited());
  const canWin = plain.canWinFrom(world.cells);
  expect(win.kind).toBe(canWin ? "found" : "impossible");
  expect(deadEnd.kind).toBe(plain.hasDeadEnd || !canWin ? "found" : "none");
  for (const kind of ["rooms", "things", "rules"]) {
    expect(
      unused[kind].filter((ordinal) => plain[kind].has(ordinal)),
      kind,
    ).toEqual([]);
  }

  // A route that needs luck is replayed by the checker's caller, which looks for a seed.
  if (luck !== "random" && canWin) {
    const end = along(world, luck, win.commands).at(-1);
    expect(world.endings[end[1]]?.result).toBe("won");
  }
  if (luck !== "random" && canWin && deadEnd.kind === "found") {
    const [before, after] = along(world, luck, deadEnd.route.commands).slice(-2);
    expect([plain.canWinFrom(before), plain.canWinFrom(after), deadEnd.isSealedByLast]).toEqual([
      true,
      false,
      true,
    ]);
    expect(solveWorld(world, after, luck, unlimited()).kind).toBe("impossible");
  }
  return { verdict: canWin ? deadEnd.kind : "impossible", unused };
}

test("the checker agrees with plain exhaustive search on small worlds", {
  timeout: 3_600_000,
}, () => {
  const tally = { none: 0, found: 0, impossible: 0, unfired: 0, named: 0 };
  for (let seed = FIRST; seed < FIRST + WORLDS; seed++) {
    const source = smallWorld(`world ${seed}`);
    const world = unwrap(parseWorld(source));
    const luck = ["never", "always", "random"][seed % 3];
    const plain = searchPlainly(world, luck, MOST_STATES);
    if (!plain) continue;
    try {
      const { verdict, unused } = compare(world, luck, plain);
      tally[verdict] += 1;
      tally.unfired += world.rules.length - plain.rules.size;
      tally.named += unused.rules.length;
    } catch (error) {
      throw new Error(`World ${seed}, ${luck}: ${error.message}\n${source}`, { cause: error });
    }
  }
  if (process.env.PARLOR_WORLDS) console.log(tally);
  expect(Math.min(tally.none, tally.found, tally.impossible)).toBeGreaterThan(WORLDS / 20);
  expect(tally.named / tally.unfired).toBeGreaterThan(0.8);
});
