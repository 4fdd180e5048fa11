import { reasonFor } from "@parlor/games/frontend";

const FULL = /disk is full|no space left|disk full|file too large|quota/i;

/** What players are told of a failure of the database. Its own words may name a host or a path. */
export const describeFault = (error: unknown): string =>
  FULL.test(reasonFor(error))
    ? "The server's disk is full, so play has paused. Nothing is lost: try again once there is space."
    : "The server cannot write to its database, so play has paused. Nothing is lost: try again soon.";
