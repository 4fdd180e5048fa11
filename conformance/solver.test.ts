import { readFileSync } from "node:fs";
import { unwrap } from "parlor/core";
import { parseDeal } from "parlor/parsers/bridge";
import { createSolver } from "parlor/solver";
import { describe, expect, test } from "vitest";
import { hasReference, referencePath } from "./reference.ts";

const SEATS = "NESW";
const STRAINS = ["S", "H", "D", "C", "NT"];
const RANKS = "..23456789TJQKA";

/** With PARLOR_EVERY_DEAL set, nothing is left out. That takes some minutes. */
const EVERY = process.env.PARLOR_EVERY_DEAL ? 1 : null;
const STRIDES = { list100: EVERY ?? 4, list1000: EVERY ?? 40, largest: EVERY ?? 21 };

function recordsOf(name) {
  const text = readFileSync(referencePath("solver", `${name}.txt`), "utf8");
  return text
    .split(/^(?=PBN )/m)
    .slice(1)
    .map((record) => {
      const line = (tag) => new RegExp(`^${tag} (.*)$`, "m").exec(record)[1].trim();
      const numbers = (tag) => line(tag).split(/\s+/).map(Number);
      const [, , strain, leader] = numbers("PBN");
      return {
        deal: unwrap(parseDeal(/"(.*)"/.exec(line("PBN"))[1])),
        strain: STRAINS[strain],
        leader,
        leads: leadsIn(numbers("FUT")),
        table: numbers("TABLE"),
        cards: /"(.*)"/.exec(line("PLAY"))[1].match(/../g) ?? [],
        trace: numbers("TRACE").slice(1),
      };
    });
}

/** Each listed card stands also for the lower ones in its mask. */
function leadsIn([count, ...rest]) {
  const [suits, ranks, equals, scores] = [0, 1, 2, 3].map((part) =>
    rest.slice(part * count, (part + 1) * count),
  );
  return Object.fromEntries(
    suits.flatMap((suit, at) =>
      [...RANKS]
        .filter((_, rank) => rank === ranks[at] || equals[at] & (1 << rank))
        .map((rank) => [STRAINS[suit] + rank, scores[at]]),
    ),
  );
}

describe.skipIf(!hasReference)("the solver agrees with DDS's lists", () => {
  test.each(Object.entries(STRIDES))(
    "%s, one deal in %i",
    { timeout: 3_600_000 },
    (name, stride) => {
      const solver = createSolver();
      const records = recordsOf(name).filter((_, number) => number % stride === 0);
      expect(records).not.toEqual([]);
      for (const { deal, strain, leader, leads, table, cards, trace } of records) {
        const values = unwrap(
          solver.cardValues({ hands: deal, strain, trick: { leader: SEATS[leader], cards: [] } }),
        );
        expect(Object.fromEntries(values.map(({ card, tricks }) => [card, tricks]))).toEqual(leads);

        const totals = unwrap(
          solver.trace(deal, { strain, declarer: SEATS[(leader + 3) % 4] }, cards),
        );
        expect(totals.slice(0, trace.length)).toEqual(trace);

        const ours = unwrap(solver.table(deal));
        expect(STRAINS.flatMap((one) => [...SEATS].map((seat) => ours[seat][one]))).toEqual(table);
      }
    },
  );
});
