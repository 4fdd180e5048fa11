import { type Adventure, openAdventure } from "@parlor/games/adventure";
import { type Room, sentence } from "@parlor/games/internal";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LocalGame } from "../session/local-game.tsx";
import { newRoom } from "../session/rooms.ts";
import { Apology } from "../shell/apology.tsx";
import { freshSeed } from "../shell/game-page.tsx";
import { freshSlot } from "../shell/keeper.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import { front } from "./front.ts";
import { unpack } from "./workbench/packing.ts";

async function openShared(packed: string): Promise<Room<Adventure>> {
  const source = await unpack(packed);
  if (!source.ok) throw new Error(source.error);
  const opened = openAdventure("A shared game", source.value);
  if (opened.ok) return newRoom(front, opened.value, freshSeed());
  const [first] = opened.error;
  throw new Error(`its world has a mistake on line ${first?.line}: ${first?.message}`);
}

/** Plays the world that the address holds. From then on it is a saved game like any other. */
export function SharedGame({ packed }: { packed: string }): VNode | null {
  const opened = useLoaded(() => openShared(packed), packed);
  const [slot] = useState(freshSlot);
  if (!opened) return null;
  if (opened.ok) return <LocalGame front={front} room={opened.value} slot={slot} />;
  return <Apology title="This link cannot be opened" reason={sentence(opened.error)} />;
}
