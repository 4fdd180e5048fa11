import { type Award, type Ending, NONE, type Rule } from "@parlor/core/adventure/internal";
import { type Diagnostics, oneOf, quoted } from "./diagnostics.ts";
import type { ExitKey, RoomKey, ThingKey, Trait } from "./keys.ts";
import { idOf, NameTable, withoutArticle } from "./names.ts";
import { type Fields, NodeReader } from "./node-reader.ts";
import { type Node, nameOf, type Scalar } from "./yaml/tree.ts";

export interface ExitDraft {
  readonly key: Scalar;
  readonly direction: number;
  readonly to: RoomDraft | null;
  readonly door: ThingDraft | null;
  readonly fields: Fields<ExitKey>;
}

export interface RoomDraft {
  readonly ordinal: number;
  readonly key: Scalar;
  readonly fields: Fields<RoomKey>;
  readonly exits: ExitDraft[];
  visitedCell: number;
}

export interface ThingDraft {
  readonly ordinal: number;
  readonly key: Scalar;
  readonly fields: Fields<ThingKey>;
  readonly traits: ReadonlySet<Trait>;
  /** Some trait could not be read, so nothing is said of one that it seems to lack. */
  readonly isDoubtful: boolean;
  /** For a room's own scenery: the room, and all the names that it was given. */
  readonly scenery: { readonly room: RoomDraft; readonly names: readonly Scalar[] } | null;
  /** The rooms that it is in all at once. */
  readonly rooms: Set<number>;
  readonly placeCell: number;
  isDoor: boolean;
  openCell: number;
  lockCell: number;
  switchCell: number;
}

interface Counter {
  readonly cell: number;
  readonly min: number;
  readonly max: number;
}

interface Countdown {
  readonly cell: number;
  readonly turns: number;
}

/** A world while it is being compiled: the names declared, and the tables that grow as it goes. */
export class WorldDraft {
  readonly report: Diagnostics;
  readonly read: NodeReader;

  readonly roomNames: NameTable<RoomDraft>;
  readonly thingNames: NameTable<ThingDraft>;
  readonly flagNames: NameTable<number>;
  readonly counterNames: NameTable<Counter>;
  readonly timerNames: NameTable<Countdown>;
  readonly awardNames: NameTable<number>;
  readonly endingNames: NameTable<number>;
  /** By first name, which many rooms' scenery may share. */
  readonly sceneryNames: Map<string, Map<RoomDraft, ThingDraft>> = new Map();

  readonly cells: number[] = [0, NONE];
  readonly rooms: RoomDraft[] = [];
  readonly things: ThingDraft[] = [];
  readonly rules: Rule[] = [];
  readonly awards: Award[] = [];
  readonly endings: Ending[] = [];
  readonly subjects: Map<string, number> = new Map();
  start = 0;
  #nicknames: Nicknames | null = null;

  constructor(report: Diagnostics) {
    this.report = report;
    this.read = new NodeReader(report);
    this.roomNames = new NameTable(this.read, "room");
    this.thingNames = new NameTable(this.read, "thing");
    this.flagNames = new NameTable(this.read, "flag", "flags");
    this.counterNames = new NameTable(this.read, "counter", "counters");
    this.timerNames = new NameTable(this.read, "timer", "timers");
    this.awardNames = new NameTable(this.read, "points", "points");
    this.endingNames = new NameTable(this.read, "ending", "endings");
  }

  newCell(value: number): number {
    return this.cells.push(value) - 1;
  }

  newAward(label: string, points: number): number {
    return this.awards.push({ label, points, cell: this.newCell(0) }) - 1;
  }

  visitedCell(room: RoomDraft): number {
    if (room.visitedCell === NONE) {
      room.visitedCell = this.newCell(Number(room.ordinal === this.start));
    }
    return room.visitedCell;
  }

  isThing(text: string): boolean {
    return this.thingNames.get(text) !== undefined || this.sceneryNames.has(sceneryName(text));
  }

  /** The thing that a node names. In a room's own replies, its scenery comes first. */
  thing(node: Node | undefined, room?: RoomDraft): ThingDraft | null {
    const scalar = this.read.scalar(node, "the thing's name");
    if (!scalar) return null;
    const scenery = this.sceneryNames.get(sceneryName(scalar.text));
    const thing = (room && scenery?.get(room)) ?? this.thingNames.get(scalar.text);
    if (thing) return thing;
    const name = quoted(scalar.text);
    if (scenery?.size === 1) return scenery.values().next().value ?? null;
    if (scenery) {
      const message = `${scenery.size} rooms have scenery called ${name}; give one a name of its own`;
      return this.report.add(scalar, "a thing", message);
    }
    if (this.roomNames.get(scalar.text)) {
      return this.report.add(scalar, "a thing", `${name} is a room, and a thing is needed here`);
    }
    this.#nicknames ??= indexNicknames(this.things);
    const meant = this.#nicknames.get(sceneryName(scalar.text));
    if (meant && !this.thingNames.mayHave(scalar.text)) {
      const message = `no thing called ${name}; write it as it is declared: ${oneOf(meant)}`;
      return this.report.add(scalar, "a known thing", message);
    }
    return this.thingNames.missing(scalar, "thing", () => this.sceneryNames.keys());
  }

  /** Reports a thing that cannot do what is asked of it, unless its traits are in doubt. */
  unfit(thing: ThingDraft, node: Node, complaint: string): null {
    if (thing.isDoubtful) return null;
    return this.report.add(node, "another thing", `${quoted(thing.key.text)} ${complaint}`);
  }
}

export const sceneryName = (text: string): string => withoutArticle(nameOf(text));

const MOST_OFFERED = 3;

/** From what a player might call a thing to the keys of the first few things that answer to it. */
type Nicknames = ReadonlyMap<string, readonly string[]>;

function textsIn(node: Node | undefined): string[] {
  const items = node?.kind === "list" ? node.items : [node];
  return items.flatMap((item) => (item?.kind === "scalar" ? [item.text] : []));
}

function nicknamesOf({ key, fields, scenery }: ThingDraft): Set<string> {
  const written = [key, fields.get("name"), fields.get("words"), ...(scenery?.names ?? [])];
  const names = written.flatMap(textsIn).map((text) => withoutArticle(nameOf(text)));
  return new Set(names.flatMap((name) => [name, ...name.split(" ")]));
}

function indexNicknames(things: readonly ThingDraft[]): Nicknames {
  const index = new Map<string, string[]>();
  for (const thing of things) {
    const id = idOf(thing.key);
    for (const nickname of nicknamesOf(thing)) {
      const ids = index.get(nickname) ?? [];
      if (ids.length < MOST_OFFERED && !ids.includes(id)) index.set(nickname, [...ids, id]);
    }
  }
  return index;
}
