import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { serve } from "../../../server/e2e/serve.ts";
import { button, DESKTOP, hasBrowser, useBrowser } from "../site.ts";
import { freePort, hasNginx, runNginx } from "./nginx.ts";
import { giveName, host, SMALL, sit, statusIs } from "./people.ts";

const MANUAL = new URL("../../../../docs/reference/server.md", import.meta.url);
const SELF_SIGNED = { ignoreHTTPSErrors: true };

describe.skipIf(!hasBrowser || !hasNginx)("behind nginx, set up as the manual says", () => {
  const visit = useBrowser();

  test("two open a room and bid, over HTTPS at a sub-path", async () => {
    const [, location] = /```nginx\n(.*?)```/s.exec(readFileSync(MANUAL, "utf8"));
    const port = await freePort();
    const address = `https://127.0.0.1:${port}/parlor/`;
    const server = await serve(["--public-url", address]);
    await runNginx(port, location.replace(":1847/", `:${server.port}/`));

    const ann = await visit(server.hostLink, { ...DESKTOP, ...SELF_SIGNED });
    const sockets = [];
    ann.on("websocket", (socket) => sockets.push(socket.url().split("?")[0]));
    const link = await host(ann, "Bridge", () => button(ann, "Open the room").click());
    expect(link).toMatch(`${address}#/room/`);
    const bob = await visit(link, { ...SMALL, ...SELF_SIGNED });
    await giveName(bob, "Bob");
    await sit(ann, "North");
    await sit(bob, "East");
    await button(ann, "Start the game").click();
    await statusIs(bob, "Ann's turn");
    await button(ann, /^Pass/).click();
    await statusIs(bob, "Your turn");
    expect(new Set(sockets)).toEqual(new Set([`wss://127.0.0.1:${port}/parlor/socket.io/`]));
  });
});
