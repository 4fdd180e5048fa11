import { ok } from "@parlor/core";
import { listingOf } from "@parlor/games/frontend";
import type { Opened, Opening, Reply } from "../protocol.ts";
import { refuse } from "../refusal.ts";
import { freshCode, freshToken, hashOf } from "../tokens.ts";
import type { RoomStore } from "./log.ts";
import { checkOptions } from "./options.ts";

/** Stores a new room, for someone who has been found fit to open one. */
export async function openRoom(
  store: RoomStore,
  { game, options: data, seed, startsWhenFull = false }: Opening,
  { expiresAt, mostRooms }: { readonly expiresAt: number; readonly mostRooms: number },
): Promise<Reply<Opened>> {
  const box = await listingOf(game)?.load();
  if (!box) return refuse("This server does not have that game.");
  if ((await store.countRooms(Date.now())) >= mostRooms)
    return refuse(
      `This server is full: it keeps ${mostRooms} rooms. Delete one, or wait for one to expire.`,
    );
  const options = checkOptions(box, data);
  if (!options.ok) return options;
  const hostToken = freshToken();
  const setup = {
    options: options.value,
    seed: seed || null,
    startsWhenFull,
    hostHash: hashOf(hostToken),
  };
  for (;;) {
    const room = { id: freshToken(), code: freshCode(), game, expiresAt };
    if (await store.addRoom({ ...room, setup })) return ok({ ...room, hostToken });
  }
}
