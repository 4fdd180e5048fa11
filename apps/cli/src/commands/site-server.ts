import { realpathSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { codeOf, Failure } from "../failure.ts";

export const LOOPBACK = "127.0.0.1";

/** The path below `root` that a request leads to once links are followed, if it stays there. */
function pathWithin(root: string, url: string): string | null {
  try {
    const asked = decodeURIComponent(url.replace(/\?.*/s, "")).replace(/\/$/, "/index.html");
    const file = realpathSync(join(root, asked));
    return file.startsWith(root + sep) ? file.slice(root.length).replaceAll(sep, "/") : null;
  } catch {
    return null;
  }
}

/** Serves a folder's files as they are at each request, so that an update is never hidden. */
function serveFolder(folder: string): RequestListener {
  const root = realpathSync(folder);
  const files = sirv(root, { dev: true, etag: true, extensions: [] });
  return (request, response) => {
    const path = pathWithin(root, request.url ?? "/");
    if (path === null) return void response.writeHead(404).end();
    if (path === "/manifest.json") response.setHeader("Content-Type", "application/manifest+json");
    request.url = encodeURI(path);
    // The site has no use for ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    files(request, response);
  };
}

export const serveSite = (): RequestListener =>
  serveFolder(fileURLToPath(new URL("./site", import.meta.url)));

/** Says why a server could not listen, if the user can put it right. */
export function listenFailure(error: unknown, address: string, port: number): Failure | null {
  if (!(error instanceof Error && "syscall" in error)) return null;
  if (error.syscall !== "listen" && error.syscall !== "getaddrinfo") return null;
  const causes: Readonly<Record<string, string>> = {
    EADDRINUSE: `port ${port} is already in use; stop what is using it, or choose another with --port`,
    EACCES: `port ${port} is reserved; choose one above 1023 with --port`,
  };
  return new Failure(
    causes[codeOf(error) ?? ""] ?? `${address} is not an address of this computer`,
  );
}
