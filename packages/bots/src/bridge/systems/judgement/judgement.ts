import type { Chapter } from "../../bidding/system.ts";
import { COMPETING } from "./competing.ts";
import { AFTER_DOUBLES, DOUBLES, SURE_DOUBLES } from "./doubles.ts";
import { GAMES } from "./games.ts";
import { INVITATIONS } from "./invitations.ts";
import { PART_SCORES, RESCUES } from "./part-scores.ts";
import { SLAMS } from "./slams.ts";

/** General rules, which every card shares. */
export const JUDGEMENT: Chapter = {
  title: "Judgement",
  sections: [
    {
      title: "When partner has placed the contract",
      after: "... * -|X",
      if: "signed off, our contract, not forced",
      rules: [{ name: "Pass", call: "P", says: "Partner has chosen the contract." }],
    },
    ...RESCUES,
    ...AFTER_DOUBLES,
    ...SURE_DOUBLES,
    ...SLAMS,
    ...GAMES,
    ...INVITATIONS,
    ...PART_SCORES,
    ...COMPETING,
    ...DOUBLES,
  ],
};
