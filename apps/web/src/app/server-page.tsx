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

/** Where a room's link or the host link leads. A site with no server loads neither. */
export const ServerPage = ({ kind, name }: { kind: Kind; name: string }): VNode => (
  <LazyPage name="The page" load={() => load(kind)}>
    {(Page) =>
      Page ? (
        <Page name={name} />
      ) : (
        <ErrorPage
          title="No rooms here"
          reason="That link is for a Parlor server, and this copy of the site has none."
        />
      )
    }
  </LazyPage>
);
