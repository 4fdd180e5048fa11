import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { sandbox } from "./parlor.ts";

async function serve(box) {
  const line = await box.start(["web", "--port", "0", "--no-open"]).nextLine();
  const { hostname, port } = new URL(/http:\S+/.exec(line)[0]);
  /** The path goes as it is written, which `fetch` would not allow. */
  async function ask(path, headers = {}) {
    const [response] = await once(get({ hostname, port, path, headers }), "response");
    return { status: response.statusCode, ...response.headers, body: await text(response) };
  }
  return { hostname, port, ask };
}

test("web listens on loopback alone, and says so when the port is taken", async () => {
  const box = sandbox();
  box.preload(`
    import { writeFileSync } from "node:fs";
    import { Server } from "node:net";
    const { listen } = Server.prototype;
    Server.prototype.listen = function (...args) {
      this.on("listening", () => writeFileSync("address", this.address().address));
      return listen.apply(this, args);
    };`);
  const { hostname, port } = await serve(box);
  expect([hostname, readFileSync(box.path("address"), "utf8")]).toEqual(["127.0.0.1", "127.0.0.1"]);
  expect(box.run(["web", "--port", port, "--no-open"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port} is already in use`),
  });
});

test("web serves nothing outside the site, and outlives odd requests", async () => {
  const box = sandbox({ hasOwnCopy: true });
  writeFileSync(box.path("program/site-notes.txt"), "private");
  symlinkSync("../main.js", box.path("program/site/link.html"));
  symlinkSync("..", box.path("program/site/up"));
  const { ask } = await serve(box);
  for (const path of [
    "/../main.js",
    "/assets/../../main.js",
    "/%2e%2e/main.js",
    "/..%2fmain.js",
    "/..%5cmain.js",
    "/%252e%252e/main.js",
    "/../site-notes.txt",
    `/${box.path("program/main.js")}`,
    "/link.html",
    "/link",
    "/up/main.js",
    "/assets",
    "/%00",
    "/%",
  ]) {
    expect([path, await ask(path)]).toMatchObject([path, { status: 404, body: "" }]);
  }
  expect(await ask("/?from=home", { range: "bytes=9-2" })).toMatchObject({
    status: 200,
    body: expect.stringContaining("<title>"),
  });
});

test("web gives the service worker and the manifest their types, and never a stale copy", async () => {
  const box = sandbox({ hasOwnCopy: true });
  const { ask } = await serve(box);
  for (const [path, type] of [
    ["/", "text/html;charset=utf-8"],
    ["/sw.js", "text/javascript"],
    ["/manifest.json", "application/manifest+json"],
  ]) {
    expect(await ask(path)).toMatchObject({ "content-type": type, "cache-control": "no-cache" });
  }
  const cached = { "if-none-match": (await ask("/sw.js")).etag };
  expect((await ask("/sw.js", cached)).status).toBe(304);
  writeFileSync(box.path("program/site/sw.js"), "// updated");
  expect(await ask("/sw.js", cached)).toMatchObject({ status: 200, body: "// updated" });
});
