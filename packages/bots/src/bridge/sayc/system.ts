import type { System } from "../bidding/system.ts";
import { BALANCING } from "./balancing.ts";
import { CONTESTED_REBIDS } from "./contested-rebids.ts";
import { DOUBLES } from "./doubles.ts";
import { INTERFERENCE } from "./interference.ts";
import { JUDGEMENT } from "./judgement.ts";
import { LATER_BIDS } from "./later-bids.ts";
import { NOTRUMP } from "./notrump.ts";
import { OPENINGS } from "./openings.ts";
import { OVERCALLS } from "./overcalls.ts";
import { PRE_EMPTS } from "./pre-empts.ts";
import { REBIDS } from "./rebids.ts";
import { RESPONSES } from "./responses.ts";
import { SLAMS } from "./slams.ts";
import { TWO_CLUBS } from "./two-clubs.ts";
import { TWO_SUITERS } from "./two-suiters.ts";

/** Standard American Yellow Card. */
export const SAYC: System = {
  name: "Standard American Yellow Card",
  chapters: [
    OPENINGS,
    NOTRUMP,
    TWO_CLUBS,
    PRE_EMPTS,
    RESPONSES,
    REBIDS,
    LATER_BIDS,
    INTERFERENCE,
    CONTESTED_REBIDS,
    TWO_SUITERS,
    BALANCING,
    OVERCALLS,
    DOUBLES,
    SLAMS,
  ],
  judgement: JUDGEMENT,
};
