import type { Election } from "@parlor/core/election";
import type { Online } from "../session/online.ts";
import { counted } from "../text/passage.ts";

export const electionOnline: Online<Election> = {
  seats: [
    { seat: "first", name: "First candidate" },
    { seat: "second", name: "Second candidate" },
  ],
  describe: ({ rules, turns }) =>
    `${rules === "quick" ? "A quick race" : "A full campaign"} of ${counted(turns, "week")}.`,
  seated(options, people) {
    const robot = options.rival === "human" ? "normal" : options.rival;
    const rival = people.includes("second") ? "human" : robot;
    return { ...options, rival, hasSeparateScreens: true };
  },
  openView: (game, state) => game.view(state, game.prompt(state)?.seat ?? "first"),
};
