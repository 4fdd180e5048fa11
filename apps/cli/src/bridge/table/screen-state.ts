import type { BridgeMatch } from "@parlor/core/bridge";
import type { Passage, Scene } from "@parlor/games";
import { hasGoneOn } from "@parlor/games/bridge/frontend";
import type { Others } from "@parlor/games/frontend";
import type { CallOrCard } from "./choices.ts";
import type { PageName } from "./pages.ts";
import { tableInView } from "./traveller.ts";

/** What the person has in hand that is no part of the game. */
export interface ScreenState {
  page: PageName;
  /** The first line of the page that is in view. */
  scroll: number;
  typed: string;
  chosen: CallOrCard | null;
  /** The choice that a hint is explaining, until the next key. */
  hinted: CallOrCard | null;
  /** The number of the table that is chosen on the traveller. */
  table: number | null;
  /** Which of the actions after a board is chosen. */
  action: number;
  /** The last answer, until the next key. */
  notice: readonly Passage[];
  /** Next board has been chosen before it was this person's turn to say so. */
  isReady: boolean;
  readonly others: () => Others;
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

/** Play goes on after an objection, so that is the choice for an Enter that was pressed too soon. */
const ANSWERS: BoardAction[] = [
  { label: "Contest, and play on", line: "contest" },
  { label: "Agree", line: "agree" },
];

/** The answers to a claim, or what can be done once a board is over. Otherwise empty. */
export const actionsIn = (scene: Scene<BridgeMatch>, state: ScreenState): BoardAction[] => [
  ...travellerActions(scene, state),
  ...matchActions(scene, state),
];

/** Enter goes from the traveller to its chosen table, and back. */
function travellerActions(
  { view }: Scene<BridgeMatch>,
  { page, table }: ScreenState,
): BoardAction[] {
  if (!view.debrief?.traveller) return [];
  if (page === "Other table") return [{ label: "Traveller", line: "traveller" }];
  const number = tableInView(view, view.debrief, table);
  return page === "Traveller" ? [{ label: `See table ${number}`, line: `table ${number}` }] : [];
}

function matchActions(
  { view, outcome, prompt }: Scene<BridgeMatch>,
  state: ScreenState,
): BoardAction[] {
  if (prompt?.id === "claim") return ANSWERS;
  const quit = { label: "Quit", line: "quit" };
  const exporting = (line: string): BoardAction => ({ label: "Export", line, isDraft: true });
  if (outcome) return view.sheet.length > 0 ? [quit, exporting("export all match.pbn")] : [quit];
  if (!view.debrief || view.waitingFor) return [];
  if (!prompt && (state.isReady || hasGoneOn(view, state.others()))) return [];
  const mayReplay = prompt?.offer.moves.some(({ kind }) => kind === "replay");
  return [
    { label: view.isComplete ? "Finish" : "Next board", line: "next" },
    ...(mayReplay ? [{ label: "Replay", line: "replay" }] : []),
    exporting(`export board-${view.debrief.board.number}${view.isReplay ? "-replay" : ""}.pbn`),
    { label: "Simulate", line: "simulate" },
    quit,
  ];
}
