import type { Vocabulary } from "@parlor/core";
import type { DisplayFlags } from "../commands/flags.ts";
import { keyLoop } from "../key-loop/key-loop.ts";
import { lineLoop } from "../line-loop/line-loop.ts";
import { asLines } from "../terminal/output.ts";
import { isRichTerminal } from "../terminal/page.ts";
import { asArgument } from "../terminal/printable.ts";
import type { GameUi } from "./game-ui.ts";
import type { Session } from "./session.ts";

/** Plays on a full screen where the game, the terminal and the flags allow, and otherwise in lines. */
export function runLoop(
  ui: GameUi,
  session: Session<Vocabulary>,
  flags: DisplayFlags,
): Promise<void> {
  const wantsLines = flags.lines || flags.plain || flags.json;
  const canDraw = process.stdin.isTTY && isRichTerminal() && !wantsLines;
  const screen = canDraw ? ui.createScreen?.(session.client, session.company) : undefined;
  return screen ? keyLoop(session, screen) : lineLoop(session, ui.skin, flags);
}

export function savedNote(path: string, isOver: boolean): string {
  const next = isOver ? "To read it again:" : "To go on:";
  return asLines([
    "",
    `Your game is saved. ${next}`,
    `  parlor ${isOver ? "replay" : "resume"} ${asArgument(path)}`,
  ]);
}
