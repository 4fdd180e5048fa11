import type { Playthrough } from "@parlor/core";
import { say, type Table } from "@parlor/games";
import type { Adventure } from "@parlor/games/adventure";
import type { Opening } from "@parlor/games/adventure/internal";
import { pendingQuestion } from "@parlor/games/internal";
import { match } from "ts-pattern";
import type { Exchange } from "./exchanges.ts";

/** What the next line is expected to give. */
export type Wanted = "thing" | "consent" | null;

const openingOf = ({ dialogue, turns }: Playthrough<Adventure>): Opening | null =>
  dialogue?.moveCount === turns.length ? dialogue.open : null;

export const wantedBy = (playthrough: Playthrough<Adventure>): Wanted =>
  match(openingOf(playthrough)?.kind)
    .returnType<Wanted>()
    .with("which", "what", () => "thing")
    .with("confirm", () => "consent")
    .with("oops", "hinted", undefined, () => null)
    .exhaustive();

/** A resumed game asks its open question again. */
export function remindersOf(table: Table<Adventure>): readonly Exchange[] {
  const open = openingOf(table.playthrough);
  const question = pendingQuestion(table);
  if (!open || open.kind === "hinted" || question === null) return [];
  const line = open.kind === "confirm" ? open.command : `${open.before} … ${open.after}`.trim();
  const end = table.playthrough.turns.length + 1;
  return [{ line, passages: [say(question)], start: end, end }];
}
