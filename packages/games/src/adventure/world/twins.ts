import {
  type CommandFor,
  checkWorld,
  type Findings,
  type Meter,
  type Solution,
  solveWorld,
} from "@parlor/bots/adventure/internal";
import type { World } from "@parlor/core/adventure";
import {
  cellAt,
  commandOf,
  type Deed,
  entry,
  type Luck,
  NONE,
  playCommand,
  scopeOf,
  type WorldCommand,
} from "@parlor/core/adventure/internal";
import { formatWorldCommand, typableCommand } from "@parlor/parsers/adventure/internal";
import type { Flaw } from "../check/report.ts";

/** Searches a world by only those commands that can be typed, which matters where it has twins. */
export class TypedSearch {
  /** What the last check found to need a thing that no words single out. */
  flaws: readonly Flaw[] = [];
  readonly #world: World;
  readonly #luck: Luck;
  readonly #typable = new Map<string, WorldCommand | null>();
  #hasMetTwins = false;

  constructor(world: World, luck: Luck) {
    this.#world = world;
    this.#luck = luck;
  }

  /** A list, as in "pull all levers", is a last resort. */
  solve(cells: readonly number[], meter: Meter): Solution<WorldCommand> {
    const solution = solveWorld(this.#world, cells, this.#luck, meter, this.singly);
    if (solution.kind === "found" || !this.#hasMetTwins) return solution;
    return solveWorld(this.#world, cells, this.#luck, meter, this.#evenByList);
  }

  /** Faults come from play by single names, and verdicts from all that can be typed. */
  check(meter: Meter): Findings<WorldCommand> {
    const world = this.#world;
    const whole = checkWorld(world, this.#luck, meter, this.#evenByList);
    if (!this.#hasMetTwins) return whole;
    const { win, deadEnd } = checkWorld(world, this.#luck, meter.portion(0.7), this.singly);
    this.flaws = deadEnd.kind === "found" ? this.#flawsAfter(deadEnd.route.commands, meter) : [];
    return win.kind === "found" ? { ...whole, win } : whole;
  }

  readonly singly: CommandFor = (cells, deed) => {
    const command = this.#evenByList(cells, deed);
    return command?.isList ? null : command;
  };

  readonly #evenByList: CommandFor = (cells, deed) => {
    const world = this.#world;
    const command = commandOf(deed.verb, deed.first, deed.second);
    const objects = twinsIn(world, deed);
    if (objects.length === 0) return command;
    const moment = { world, cells };
    const rivals = scopeOf(moment).filter((thing) =>
      objects.some((one) => entry(world.things, one).twins === entry(world.things, thing).twins),
    );
    if (rivals.length < 2) return command;

    // The parser is slow beside a search, and goes only by how the twins stand.
    const standings = rivals.map((thing) => {
      const { placeCell, openCell, lockCell, switchCell } = entry(world.things, thing);
      return [
        thing,
        ...[placeCell, openCell, lockCell, switchCell].map((at) => cellAt(moment, at)),
      ];
    });
    const key = `${deed.verb} ${deed.first} ${deed.second} ${standings}`;
    if (!this.#typable.has(key)) this.#typable.set(key, typableCommand(moment, command));
    const typable = this.#typable.get(key) ?? null;
    this.#hasMetTwins ||= typable?.isList !== false;
    return typable;
  };

  /** Where a player is stuck, and would not be if they could point, names the thing to point at. */
  #flawsAfter(route: readonly WorldCommand[], meter: Meter): Flaw[] {
    const world = this.#world;
    const cells = [...world.cells];
    const roll = (): boolean => this.#luck === "always";
    const play = (command: WorldCommand): number =>
      playCommand({ world, cells, roll, events: null, freshCells: [], seemsDark: false }, command);
    route.forEach(play);
    const wayOut = solveWorld(world, cells, this.#luck, meter);
    for (const command of wayOut.kind === "found" ? wayOut.commands : []) {
      const deed = { verb: command.verb, first: command.firsts[0] ?? NONE, second: command.second };
      if (!this.singly(cells, deed)) return [flawIn(world, cells, deed)];
      play(command);
    }
    return [];
  }
}

function twinsIn({ verbs, things }: World, deed: Deed): number[] {
  const { first, second } = entry(verbs, deed.verb);
  const objects = [first === "thing" ? deed.first : NONE, second === "thing" ? deed.second : NONE];
  return objects.filter((thing) => thing !== NONE && entry(things, thing).twins !== NONE);
}

function flawIn(world: World, cells: readonly number[], deed: Deed): Flaw {
  const moment = { world, cells };
  const inScope = scopeOf(moment).map((thing) => entry(world.things, thing));
  const pairs = twinsIn(world, deed).map((ordinal) => {
    const thing = entry(world.things, ordinal);
    return { thing, rival: inScope.find((one) => one !== thing && one.twins === thing.twins) };
  });
  const { thing, rival } = pairs.find((pair) => pair.rival) ?? entry(pairs, 0);
  const line = formatWorldCommand(moment, commandOf(deed.verb, deed.first, deed.second));
  return {
    kind: "thing",
    message: `A puzzle needs "${line}" to mean '${thing.id}', but no words tell it from '${rival?.id}'. Give it a name or a word of its own.`,
    line: thing.line,
  };
}
