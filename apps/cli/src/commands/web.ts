import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import open from "open";
import { codeOf, Failure } from "../failure.ts";
import { warn, write } from "../terminal/output.ts";
import { serveFolder } from "./site-server.ts";

const LOOPBACK = "127.0.0.1";

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: "is already in use; stop what is using it, or choose another with --port",
  EACCES: "is reserved; choose one above 1023 with --port",
};

export async function web({
  port,
  open: shouldOpen,
}: {
  port: number;
  open: boolean;
}): Promise<void> {
  const site = serveFolder(fileURLToPath(new URL("./site", import.meta.url)));
  const server = createServer(site).listen(port, LOOPBACK);
  await once(server, "listening").catch((error: unknown) => {
    const cause = CAUSES[codeOf(error) ?? ""];
    throw cause ? new Failure(`port ${port} ${cause}`) : error;
  });

  const address = server.address();
  const url = `http://${LOOPBACK}:${typeof address === "object" ? address?.port : port}/`;
  await write(`Parlor is at ${url}\nPress Ctrl-C to stop.\n`);
  if (shouldOpen) await open(url).catch(() => warn(`no browser would open; visit ${url}`));
}
