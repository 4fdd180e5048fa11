import type { BridgeMatch } from "@parlor/core/bridge";
import { describeTask } from "@parlor/games/bridge/frontend";
import { NO_OTHERS } from "@parlor/games/frontend";
import type { Skin } from "../../line-loop/skin.ts";
import { boardInLines } from "./board.ts";
import { dealLines } from "./review.ts";

export const bridgeSkin: Skin<BridgeMatch> = {
  recapsUndo: true,
  waiting: describeTask,
  panel(_prompt, view, _before, page) {
    const { board, debrief } = view;
    if (debrief) return ["", ...dealLines(view, debrief, page)];
    if (!board) return [];
    const position = { view, board, prompt: null, chosen: null, others: NO_OTHERS };
    return ["", ...boardInLines(position, Number.POSITIVE_INFINITY, page)];
  },
};
