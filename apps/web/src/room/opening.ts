import { type Opening, openRoom } from "@parlor/server/client";
import { goInstead, linkTo } from "../app/route.ts";
import { HOST_KEY, SERVER } from "../app/server.ts";
import { readSetting } from "../storage/settings.ts";
import { remember, rememberOptions } from "./known-rooms.ts";

/** Opens a room and goes to it, or gives the reason why not. */
export async function openAndEnter(opening: Opening): Promise<string | null> {
  const from = location.hash;
  const opened = await openRoom(SERVER, {
    ...opening,
    hostKey: readSetting(HOST_KEY) ?? undefined,
  });
  if (!opened.ok) return opened.error.message;
  const { id, hostToken } = opened.value;
  remember(opened.value, { hostToken, visitedAt: Date.now() });
  rememberOptions(id, opening.options);
  if (location.hash === from) goInstead(linkTo("room", id));
  return null;
}
