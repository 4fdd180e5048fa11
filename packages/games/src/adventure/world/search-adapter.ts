import {
  chanceMatters,
  checkWorld,
  solveWorld,
  type Unused,
} from "@parlor/bots/adventure/internal";
import type { World } from "@parlor/core/adventure";
import { entry, type Luck } from "@parlor/core/adventure/internal";
import { formatWorldCommand } from "@parlor/parsers/adventure/internal";
import { counted } from "../../text/passage.ts";
import type { Flaw } from "../check/report.ts";
import type { SearchAdapter } from "../check/search-adapter.ts";

function flawsIn(world: World, { rooms, things, rules, awards }: Unused): Flaw[] {
  const giverOf = (award: number): number | null =>
    world.rules.find(({ effects }) =>
      effects.some((effect) => "award" in effect && effect.award === award),
    )?.line ?? null;
  return [
    ...rooms.map((room): Flaw => {
      const message = `The room '${entry(world.rooms, room).id}' is never reached.`;
      return { kind: "room", message, line: null };
    }),
    ...things.map((thing): Flaw => {
      const advice = "If it is not meant to be, mark it fixed.";
      const message = `The thing '${entry(world.things, thing).id}' can never be obtained. ${advice}`;
      return { kind: "thing", message, line: null };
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

export const worldSearchAdapter = (world: World, luck: Luck, winText?: string): SearchAdapter => ({
  notes: notesOn(world, winText),
  untried: [],
  isChancy: chanceMatters(world),
  statesForAHint: 40_000,
  check: (meter) => checkWorld(world, luck, meter),
  solve: (cells, meter) => solveWorld(world, cells, luck, meter),
  lineFor: (command, cells) =>
    command.kind === "world" ? formatWorldCommand({ world, cells }, command) : "",
  isUnmarkedWin: () => false,
  flawsIn: (unused) => flawsIn(world, unused),
});
