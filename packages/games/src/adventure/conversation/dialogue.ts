import { type Advice, movesOf } from "@parlor/core";
import type { Seated } from "../../session/box.ts";
import type { Adventure, AdventureDialogue, OpenQuestion, Pending } from "../adventure.ts";
import { INTERPRETERS } from "../compiled.ts";
import type { AdventureState } from "../game.ts";
import { wordConfirmation } from "../wording.ts";

export type AdventureTable = Seated<Adventure, AdventureState>;

const NO_DIALOGUE: AdventureDialogue = { mark: null, open: null, moveCount: 0 };

export const dialogueAt = ({ playthrough }: AdventureTable): AdventureDialogue =>
  playthrough.dialogue ?? NO_DIALOGUE;

export function pendingAt(table: AdventureTable): Pending | null {
  const { open, moveCount } = dialogueAt(table);
  return moveCount === table.playthrough.turns.length ? open : null;
}

export function openQuestion(table: AdventureTable): OpenQuestion | null {
  const open = pendingAt(table);
  if (open?.kind === "confirm") {
    return { wants: "consent", line: open.command, text: wordConfirmation(open.command) };
  }
  if (open?.kind !== "which" && open?.kind !== "what") return null;
  const { format, position } = table.playthrough.state;
  const heard = INTERPRETERS[format].hear("", position, open);
  if (heard.kind !== "question") return null;
  return { wants: "thing", line: `${open.before} … ${open.after}`.trim(), text: heard.text };
}

export const pendingQuestion = (table: AdventureTable): string | null =>
  openQuestion(table)?.text ?? null;

export function leaveOpen(table: AdventureTable, open: Pending | null): void {
  const dialogue = dialogueAt(table);
  // Each change is a write to the save.
  if (open === null && dialogue.open === null) return;
  table.remember({ ...dialogue, open, moveCount: table.playthrough.turns.length });
}

export function markForRestore(table: AdventureTable): void {
  table.remember({ ...dialogueAt(table), mark: movesOf(table.playthrough) });
}

/**
 * A lost game is told at once. Otherwise the author's nudges come first, each plainer than the last,
 * and then the search's next step.
 */
export function wordHint(table: AdventureTable, advice: Advice<Adventure>): string {
  const { format, position } = table.playthrough.state;
  const open = pendingAt(table);
  const given = open?.kind === "hinted" ? open.count : 0;
  const nudges = advice.canWin === false ? [] : INTERPRETERS[format].nudges(position);
  const hints = advice.canWin === undefined && nudges.length > 0 ? nudges : [...nudges, advice.why];
  if (hints.length > 1) leaveOpen(table, { kind: "hinted", count: given + 1 });
  if (given + 1 < hints.length) return `${hints[given]} (Ask again for a plainer one.)`;
  return hints.at(-1) ?? advice.why;
}
