import { movesOf } from "@parlor/core";
import type { Seated } from "../../session/box.ts";
import type { Adventure, AdventureDialogue, OpenQuestion, Pending } from "../adventure.ts";
import type { AdventureState } from "../game.ts";
import { INTERPRETERS } from "../interpreters.ts";
import { wordConfirmation } from "../wording.ts";

export type AdventureTable = Seated<Adventure, AdventureState>;

const SILENCE: AdventureDialogue = { mark: null, open: null, moveCount: 0 };

export const dialogueAt = ({ playthrough }: AdventureTable): AdventureDialogue =>
  playthrough.dialogue ?? SILENCE;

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
