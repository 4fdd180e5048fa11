import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { SITE } from "./server.ts";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectStored,
  goTo,
  hasBrowser,
  useSite,
} from "./site.ts";

const WITH_WORKER = { ...DESKTOP, serviceWorkers: "allow" };

const cacheNames = (page) => page.evaluate("caches.keys()");
const isSecondRelease = (page) => page.evaluate("document.scripts[0].src.endsWith('.2.js')");

const expectControlled = (page, path) =>
  expect
    .poll(() => page.evaluate("navigator.serviceWorker.controller?.scriptURL ?? ''"))
    .toContain(`/${path}/sw.js`);

async function expectHint(page) {
  await button(page, "Hint").click();
  await page.getByRole("status").getByText("Any move is as good").waitFor();
}

describe.skipIf(!hasBrowser)("the site, offline", () => {
  const host = mkdtempSync(join(tmpdir(), "parlor-"));
  afterAll(() => rmSync(host, { recursive: true }));
  const visit = useSite(host);

  const publish = (path) => cpSync(SITE, join(host, path), { recursive: true });

  /** Every script gets a new name, and the old ones leave the host. */
  function publishSecondRelease(path) {
    publish("next");
    const site = join(host, "next");
    const renamed = (text) => text.replace(/(-[\w-]{8})\.js\b/g, "$1.2.js");
    const scripts = readdirSync(join(site, "assets")).filter((name) => name.endsWith(".js"));
    for (const file of ["index.html", "sw.js", ...scripts.map((name) => `assets/${name}`)]) {
      const text = readFileSync(join(site, file), "utf8");
      rmSync(join(site, file));
      writeFileSync(join(site, renamed(file)), renamed(text));
    }
    const worker = readFileSync(join(site, "sw.js"), "utf8");
    writeFileSync(join(site, "sw.js"), worker.replace(/"revision":"/g, "$&2"));
    rmSync(join(host, path, "assets"), { recursive: true });
    cpSync(site, join(host, path), { recursive: true });
  }

  /** A request that got past the browser's switch would meet a missing file, and fail the test. */
  async function disconnect(page, path) {
    await page.context().setOffline(true);
    rmSync(join(host, path), { recursive: true });
  }

  test("one visit to any page is enough to install it, and for every game", async () => {
    publish("once");
    const page = await visit("once/#/keys", WITH_WORKER);
    await expectControlled(page, "once");
    const devtools = await page.context().newCDPSession(page);
    expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // A test's browser is a private one, which can install nothing.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    await disconnect(page, "once");
    const failed = [];
    page.on("requestfailed", (request) => failed.push(request.url()));
    await expectHint(page);

    await page.goto(page.url().replace(/#.*/, "index.html?from=a-friend#/bridge"));
    await button(page, "Start the match").click();
    await button(page, /^Pass$/).waitFor();
    await goTo(page, "#/bridge/analysis");
    await page.locator("[type=file]").setInputFiles({
      name: "slam.pbn",
      mimeType: "text/plain",
      buffer: Buffer.from(
        '[Dealer "S"]\n[Vulnerable "None"]\n[Deal "S:AKQJT98.AK.AK.AK 76.QJT9.QJT.QJT9 54.8765.9876.876 32.432.5432.5432"]',
      ),
    });
    await page.getByText("Par: North-South +1520").waitFor();

    await goTo(page, "#/adventure/workbench");
    await button(page, "Replay the walkthrough").waitFor();

    await goTo(page, "#/election");
    for (const name of ["Start the race", "Pool Party", "The Beehive", "Let's go!"])
      await button(page, name).click();
    await page.locator('[data-state="CO"]').first().waitFor();

    await goTo(page, "#/trail");
    await page.getByRole("radio", { name: "1975" }).check();
    await button(page, "Start the journey").click();
    await page.locator(".teletype").waitFor();
    await button(page, "Hint").click();
    await page.locator(".notice:not(.bad)").waitFor();
    await page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))");
    // Whether there are rooms is for a server to say, so that one file is never stored.
    expect(failed.filter((url) => !url.endsWith("/server.json"))).toEqual([]);
  });

  test("an update waits for the home page, and spares other tabs and other copies", async () => {
    publish("site");
    publish("site/copy");
    const playing = await visit("site/#/keys", WITH_WORKER);
    await expectControlled(playing, "site");
    const copy = await playing.context().newPage();
    await copy.goto(playing.url().replace(/#.*/, "copy/"));
    await expectControlled(copy, "copy");
    await playing.keyboard.press("e");
    await expectStored(playing, 1);

    publishSecondRelease("site");
    const home = await playing.context().newPage();
    await home.goto(playing.url().replace(/#.*/, ""));
    await button(home, "Update").waitFor();
    await expectAccessible(home);
    expect(await button(playing, "Update").count()).toBe(0);
    await Promise.all([home.waitForEvent("load"), button(home, "Update").click()]);
    expect(await isSecondRelease(home)).toBe(true);

    // The old tab has yet to load this worker and this game, which the host no longer has.
    await disconnect(playing, "site");
    await expectHint(playing);
    await goTo(playing, "#/trail");
    await button(playing, "Start the journey").waitFor();
    expect(await isSecondRelease(playing)).toBe(false);
    expect(await cacheNames(playing)).toHaveLength(3);

    await home.close();
    await goTo(playing, "#/");
    await Promise.all([playing.waitForEvent("load"), button(playing, "Update").click()]);
    await playing.getByRole("link", { name: "B is in column 5" }).waitFor();
    expect(await isSecondRelease(playing)).toBe(true);
    await expect.poll(() => cacheNames(playing)).toHaveLength(2);

    await copy.reload();
    await goTo(copy, "#/keys");
    await expectHint(copy);
    expect(await isSecondRelease(copy)).toBe(false);
  });
});
