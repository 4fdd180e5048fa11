import { once } from "node:events";
import { createServer } from "node:http";
import open from "open";
import { warn, write } from "../terminal/output.ts";
import { LOOPBACK, listenFailure, serveSite } from "./site-server.ts";

export async function web({
  port,
  open: shouldOpen,
}: {
  port: number;
  open: boolean;
}): Promise<void> {
  const server = createServer(serveSite()).listen(port, LOOPBACK);
  await once(server, "listening").catch((error: unknown) => {
    throw listenFailure(error, LOOPBACK, port) ?? error;
  });

  const address = server.address();
  const url = `http://${LOOPBACK}:${typeof address === "object" ? address?.port : port}/`;
  await write(`Parlor is at ${url}\nPress Ctrl-C to stop.\n`);
  if (shouldOpen) await open(url).catch(() => warn(`no browser would open; visit ${url}`));
}
