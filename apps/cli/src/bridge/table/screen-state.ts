import type { BridgeMatch } from "@parlor/core/bridge";
import type { Passage, Scene } from "@parlor/games";
import type { CallOrCard } from "./choices.ts";
import type { PageName } from "./pages.ts";

/** What the person has in hand that is no part of the game. */
export interface ScreenState {
  page: PageName;
  /** The first line of the page that is in view. */
  scroll: number;
  typed: string;
  chosen: CallOrCard | null;
  /** The choice that a hint is explaining, until the next key. */
  hinted: CallOrCard | null;
  /** Which of the actions after a board is chosen. */
  action: number;
  /** The last answer, until the next key. */
  notice: readonly Passage[];
}

/** An answer longer than this is read as a page. */
export const isLong = (passages: readonly Passage[]): boolean =>
  passages.length > 4 || passages.some(({ tone }) => tone === "verbatim");

export interface BoardAction {
  readonly label: string;
  readonly line: string;
  /** The line is put up to be edited, and not yet entered. */
  readonly isDraft?: boolean;
}

/** What can be done once a board is over. Empty until then. */
export function actionsIn({ view, outcome }: Scene<BridgeMatch>): BoardAction[] {
  const quit = { label: "Quit", line: "quit" };
  const exporting = (line: string): BoardAction => ({ label: "Export", line, isDraft: true });
  if (outcome) return view.sheet.length > 0 ? [quit, exporting("export all match.pbn")] : [quit];
  if (!view.debrief || view.waitingFor) return [];
  return [
    { label: view.isComplete ? "Finish" : "Next board", line: "next" },
    { label: "Replay", line: "replay" },
    exporting(`export board-${view.debrief.board.number}${view.isReplay ? "-replay" : ""}.pbn`),
    quit,
  ];
}
