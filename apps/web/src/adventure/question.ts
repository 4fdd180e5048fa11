import type { Playthrough } from "@parlor/core";
import { say } from "@parlor/games";
import type { Adventure, Opening } from "@parlor/games/adventure";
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

/** A save keeps an open question but not its words, so a resumed game asks it again in ours. */
export function remindersOf(playthrough: Playthrough<Adventure>): readonly Exchange[] {
  const end = playthrough.turns.length + 1;
  const ask = (line: string, question: string): Exchange[] => [
    { line: line.trim(), passages: [say(question, "aside")], start: end, end },
  ];
  return match(openingOf(playthrough))
    .with({ kind: "which" }, ({ before, after }) =>
      ask(`${before} … ${after}`, "Which one did you mean?"),
    )
    .with({ kind: "what" }, ({ before, after }) =>
      ask(`${before} … ${after}`, "What is the rest of that?"),
    )
    .with({ kind: "confirm" }, ({ command }) => ask(command, "Are you sure? (yes or no)"))
    .with({ kind: "oops" }, { kind: "hinted" }, null, () => [])
    .exhaustive();
}
