import type { FunctionComponent, VNode } from "preact";
import { ErrorPage } from "../ui/page/error-page.tsx";
import { LazyPage } from "./lazy-page.tsx";
import { askServer } from "./server.ts";

type Kind = "room" | "host";

async function load(kind: Kind): Promise<FunctionComponent<{ name: string }> | null> {
  if ((await askServer()) === "none") return null;
  return kind === "room"
    ? (await import("../room/page.tsx")).RoomPage
    : (await import("../room/home/host-page.tsx")).HostPage;
}

/** A link in a message may have picked up a stop, a bracket or a space. */
const tidy = (name: string): string => name.replace(/%[\da-f]{2}|[^\w-]/gi, "").slice(0, 100);

/** Where a room's link or the host link leads. A site with no server loads neither. */
export const ServerPage = ({ kind, name }: { kind: Kind; name: string }): VNode => (
  <LazyPage name="The page" load={() => load(kind)}>
    {(Page) =>
      Page ? (
        <Page name={tidy(name)} />
      ) : (
        <ErrorPage
          title="No rooms here"
          reason="That link is for a Parlor server, and this copy of the site has none."
        />
      )
    }
  </LazyPage>
);
