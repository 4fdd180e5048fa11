import { reasonFor } from "@parlor/core/internal";
import { listingOf } from "@parlor/games/internal";
import type { VNode } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { SHELF, type Shelved } from "../shelf.ts";
import { Apology } from "./apology.tsx";
import type { GamePageProps } from "./front.ts";
import { Home } from "./home.tsx";
import { type Route, useRoute } from "./route.ts";
import { useLoaded } from "./use-loaded.ts";

export function App(): VNode {
  const route = useRoute();
  const title = listingOf(route.game ?? "")?.title;
  useEffect(() => {
    document.title = title ? `${title} · Parlor` : "Parlor";
  }, [title]);
  return <Page key={route.visit} {...route} />;
}

function Page({ game, saveId, detail }: Route): VNode {
  const [crash] = useErrorBoundary();
  if (crash) {
    return (
      <Apology
        title="Something went wrong"
        reason={`${reasonFor(crash)}. Your saved games are safe.`}
      />
    );
  }
  if (game === null) return <Home />;
  const shelved = SHELF.get(game);
  if (!shelved)
    return <Apology title="No such game" reason="Nothing on the shelf has that name." />;
  return <Game shelved={shelved} saveId={saveId} detail={detail} />;
}

function Game({ shelved, saveId, detail }: GamePageProps & { shelved: Shelved }): VNode | null {
  const page = useLoaded(shelved.loadPage, shelved);
  if (!page) return null;
  if (!page.ok) {
    return (
      <Apology title="The game did not load" reason="Check the connection, and reload the page." />
    );
  }
  return <page.value saveId={saveId} detail={detail} />;
}
