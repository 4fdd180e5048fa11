import { err } from "@parlor/core";
import type { Refusal, Reply } from "./protocol.ts";

export const refuse = (message: string, kind: Refusal["kind"] = "refused"): Reply<never> =>
  err({ kind, message });

export const NO_ROOM: Reply<never> = refuse(
  "There is no such room. Check the link or the code; or it may have expired, or been deleted.",
  "noRoom",
);

export const TOO_BUSY: Reply<never> = refuse(
  "This room has asked a lot of the server. Wait ten seconds, and try again.",
  "unavailable",
);

export const TOO_FAST: Reply<never> = refuse(
  "That is too many messages at once. Wait a few seconds.",
);
