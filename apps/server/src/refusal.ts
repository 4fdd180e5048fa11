import { err } from "@parlor/core";
import type { Refusal, Reply } from "./protocol.ts";

export const refuse = (message: string, kind: Refusal["kind"] = "refused"): Reply<never> =>
  err({ kind, message });

export const NO_ROOM: Reply<never> = refuse(
  "There is no such room. Check the link or the code; or it may have expired, or been deleted.",
  "noRoom",
);

export const TOO_BUSY: Reply<never> = refuse("This room has asked a lot of the server.", "tooSoon");

export const TOO_FAST: Reply<never> = refuse("That is too many messages at once.", "tooSoon");

/** A client does not send this again by itself, or the flood would only be slower. */
export const TOO_TALKATIVE: Reply<never> = refuse(
  "That is too many messages at once. Wait a few seconds.",
);

export const REMOVED: Refusal = {
  kind: "noRoom",
  message: "The host has removed you from this room.",
};
export const DELETED: Refusal = { kind: "noRoom", message: "The host has deleted this room." };
export const EXPIRED: Refusal = {
  kind: "noRoom",
  message: "This room has expired, or has been deleted.",
};

export const UNREADABLE: Refusal = {
  kind: "refused",
  message:
    "This server cannot go on with this room, which a newer Parlor may have written. Its moves are kept.",
};
