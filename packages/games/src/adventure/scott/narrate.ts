import type { ScottTables } from "@parlor/core/adventure";
import type { ScottEvent, ScottSight } from "@parlor/core/adventure/internal";
import { match, P } from "ts-pattern";
import { type Passage, say } from "../../text/passage.ts";
import type { AdventureEvent } from "../adventure.ts";
import { chooseDescriptions, type Description } from "./descriptions.ts";
import {
  describeEnd,
  describeInventory,
  describeItems,
  describeRoom,
  describeScore,
  itemName,
  NOTICES,
} from "./wording.ts";

export interface ScottTurn {
  readonly tables: ScottTables;
  /** What the player saw at the last prompt; `null` at the start. */
  readonly before: ScottSight | null;
  /** The noun to echo. */
  readonly typed: string;
}

/** The game's own text runs on as a string. Anything else ends that paragraph. */
type Fragment = string | readonly AdventureEvent[];

const told = (...passages: Passage[]): AdventureEvent[] =>
  passages.map((passage) => ({ kind: "told", passage }));

function describe(tables: ScottTables, description: Description | undefined): Fragment {
  if (description === undefined) return "";
  const { sight, extent } = description;
  return extent === "room"
    ? told(...describeRoom(tables, sight))
    : told(describeItems(tables, sight));
}

const pieceFor = (
  { tables, typed }: ScottTurn,
  event: ScottEvent,
  description?: Description,
): Fragment =>
  match<ScottEvent, Fragment>(event)
    .with({ kind: "message" }, ({ message }) => `${tables.messages[message] ?? ""}\n`)
    .with({ kind: "counter" }, ({ value }) => `${value} `)
    .with({ kind: "echo" }, () => typed)
    .with({ kind: "newline" }, () => "\n")
    .with({ kind: P.union("clearScreen", "pause", "timePassed") }, () => [])
    .with({ kind: P.union("looked", "glanced") }, () => describe(tables, description))
    .with({ kind: "notice" }, ({ notice }) => told(NOTICES[notice]))
    .with({ kind: "walked" }, (walked) => [walked])
    .with({ kind: P.union("got", "dropped") }, ({ item, isOneOfAll }) =>
      told(say(isOneOfAll ? `${itemName(tables, item)}: O.K.` : "O.K.")),
    )
    .with({ kind: "inventory" }, ({ items }) => told(describeInventory(tables, items)))
    .with({ kind: "score" }, ({ stored }) => told(describeScore(tables, stored)))
    .with({ kind: "save" }, () => [{ kind: "marked" }])
    .with({ kind: "ended" }, ({ result }) => told(...describeEnd(result)))
    .exhaustive();

/** Keeps line breaks and indents. A blank line parts two paragraphs. */
function paragraphsOf(text: string): AdventureEvent[] {
  const lines = text.split("\n").map((line) => line.trimEnd());
  return lines
    .join("\n")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.replace(/^\n|\n$/g, ""))
    .flatMap((paragraph) => (paragraph === "" ? [] : told(say(paragraph))));
}

export function narrate(turn: ScottTurn, events: readonly ScottEvent[]): AdventureEvent[] {
  const descriptions = chooseDescriptions(turn.before, events);
  const runs: (readonly AdventureEvent[])[] = [];
  let text = "";
  for (const [index, event] of events.entries()) {
    const piece = pieceFor(turn, event, descriptions.get(index));
    if (typeof piece === "string") {
      text += piece;
    } else {
      runs.push(paragraphsOf(text), piece);
      text = "";
    }
  }
  return [...runs.flat(), ...paragraphsOf(text)];
}
