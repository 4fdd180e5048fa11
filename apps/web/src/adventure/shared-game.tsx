import { type AdventureOptions, openAdventure } from "@parlor/games/adventure";
import { sentence } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { NewGame } from "../session/game-page.tsx";
import { ErrorPage } from "../ui/page/error-page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { ui } from "./ui.ts";
import { unpack } from "./workbench/drafts/packing.ts";

async function openShared(packed: string): Promise<AdventureOptions> {
  const source = await unpack(packed);
  if (!source.ok) throw new Error(source.error);
  const opened = openAdventure("A shared game", source.value);
  if (opened.ok) return opened.value;
  const [first] = opened.error;
  throw new Error(`its world has a mistake on line ${first?.line}: ${first?.message}`);
}

/** Plays the world that the address holds. From then on it is a saved game like any other. */
export function SharedGame({ packed }: { packed: string }): VNode | null {
  const opened = useLoaded(() => openShared(packed), packed);
  if (!opened) return null;
  if (opened.ok) return <NewGame ui={ui} options={opened.value} />;
  return <ErrorPage title="This link cannot be opened" reason={sentence(opened.error)} />;
}
