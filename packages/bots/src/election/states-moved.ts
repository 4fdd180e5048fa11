import { STATES, type StateCode } from "@parlor/core/election";
import type { Nudges } from "@parlor/core/election/internal";

const isStateCode = (key: string): key is StateCode => key in STATES;

/** Much quicker than trying all fifty-one, which matters to a bot that weighs every pick. */
export const statesMovedBy = (nudges: Nudges): StateCode[] =>
  Object.keys(nudges).filter(isStateCode);
