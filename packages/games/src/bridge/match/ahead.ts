import { seeded } from "@parlor/core";
import type { BridgeMatch } from "@parlor/core/bridge";
import type { Ahead } from "../../session/box.ts";
import { essenceOfTask } from "./referee.ts";

/** The referee draws nothing: another table's luck comes from its deal. */
const NO_CHANCE = seeded("");

/** The other tables play a board while ours does. */
export const bridgeAhead: Ahead<BridgeMatch> = {
  decisions({ game, state }) {
    const { tasksAhead = [], ...view } = game.view(state, "referee");
    return tasksAhead.map((task) => ({
      prompt: { id: task.kind, seat: "referee", offer: { kind: "text", moves: [] } },
      view: { ...view, task },
      chance: NO_CHANCE,
    }));
  },
  keyOf: ({ view: { task, conditions } }) =>
    task?.kind === "otherTable" ? JSON.stringify(essenceOfTask(task, conditions)) : null,
};
