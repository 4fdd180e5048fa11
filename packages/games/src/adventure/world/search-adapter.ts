import { chanceMatters, shortestWay, type Unused } from "@parlor/bots/adventure/internal";
import type { World } from "@parlor/core/adventure";
import { entry, type Luck } from "@parlor/core/adventure/internal";
import { formatWorldCommand } from "@parlor/parsers/adventure/internal";
import { counted } from "../../text/passage.ts";
import type { Flaw } from "../check/report.ts";
import type { SearchAdapter } from "../check/search-adapter.ts";
import { TypedSearch } from "./twins.ts";

function flawsIn(world: World, { rooms, things, rules, awards }: Unused): Flaw[] {
  const giverOf = (award: number): number | null =>
    world.rules.find(({ effects }) =>
      effects.some((effect) => "award" in effect && effect.award === award),
    )?.line ?? null;
  return [
    ...rooms.map((room): Flaw => {
      const { id, line } = entry(world.rooms, room);
      return { kind: "room", message: `The room '${id}' is never reached.`, line };
    }),
    ...things.map((thing): Flaw => {
      const advice = "If it is not meant to be, mark it fixed.";
      const { id, line } = entry(world.things, thing);
      return { kind: "thing", message: `The thing '${id}' can never be obtained. ${advice}`, line };
    }),
    ...rules.map((rule): Flaw => {
      const { label, line } = entry(world.rules, rule);
      return { kind: "rule", message: `The rule '${label}' never fires.`, line };
    }),
    ...awards.map((award): Flaw => {
      const { label, points } = entry(world.awards, award);
      const message = `The ${counted(points, "point")} for '${label}' cannot be scored.`;
      return { kind: "points", message, line: giverOf(award) };
    }),
  ];
}

const notesOn = ({ endings }: World, winText: string | undefined): string[] => [
  ...(endings.some(({ result }) => result === "won") ? [] : ["No rule says 'end: won'."]),
  ...(winText === undefined ? [] : ["A world marks its own wins, so the win text was not used."]),
];

export function worldSearchAdapter(world: World, luck: Luck, winText?: string): SearchAdapter {
  const search = new TypedSearch(world, luck);
  return {
    notes: notesOn(world, winText),

    isChancy: chanceMatters(world),
    statesForAHint: 40_000,
    check: (meter) => search.check(meter),
    otherFlaws: () => search.flaws,
    solve: (cells, meter) => search.solve(cells, meter),
    shortestWay: (from, change, meter) =>
      shortestWay(world, from, change, luck, meter, search.singly),
    lineFor: (command, cells) =>
      command.kind === "world" ? formatWorldCommand({ world, cells }, command) : "",
    isUnmarkedWin: () => false,
    flawsIn: (unused) => flawsIn(world, unused),
  };
}
