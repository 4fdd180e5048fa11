import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const SITE = fileURLToPath(new URL("../../../dist/cli/site", import.meta.url));

const SUB_PATH = "/some/where";

/** Serves a folder from a sub-path, on loopback. */
export async function serve(folder) {
  // `dev` reads the folder afresh, and leaves nothing in the browser's own cache.
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(SUB_PATH)
      ? request.url.slice(SUB_PATH.length)
      : "/missing";
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, address: `${origin}${SUB_PATH}/`, close: () => server.close() };
}
