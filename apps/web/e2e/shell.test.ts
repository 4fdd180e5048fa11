import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { sandbox } from "../../cli/e2e/parlor.ts";
import { SITE } from "./server.ts";
import { button, expectAccessible, hasBrowser, PHONE, useSite } from "./site.ts";

const pieceIs = (page, where) => page.getByRole("img", { name: where }).waitFor();

async function playKeys(page, ...keys) {
  await page.locator(".keys-board").waitFor();
  for (const key of keys) await page.keyboard.press(key);
}

describe.skipIf(!hasBrowser)("the shell", () => {
  const visit = useSite();

  test("the home page loads under 60 kB of gzipped script", async () => {
    const page = await visit();
    await page.waitForLoadState("networkidle");
    const loaded = await page.evaluate(
      "performance.getEntriesByType('resource').map(({ name }) => name)",
    );
    const scripts = loaded
      .filter((url) => url.endsWith(".js"))
      .map((url) => join(SITE, url.slice(url.indexOf("assets/"))));
    const bytes = scripts.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(60_000);
  });

  test("keys plays by keyboard, with undo, redo and a hint from its worker", async () => {
    const page = await visit("#/keys");
    await playKeys(page, "ArrowUp", "x", "E", "ArrowLeft");
    await pieceIs(page, "B is in column 4, row 2");
    await button(page, "Undo").click();
    await pieceIs(page, "B is in column 5, row 2");
    await button(page, "Redo").click();
    await page.getByRole("log").getByText("B is in column 4, row 2").waitFor({ state: "attached" });
    await button(page, "Hint").click();
    await page.getByRole("status").getByText("Any move is as good").waitFor();
    await expectAccessible(page);
    await page.keyboard.press("q");
    await page.getByRole("link", { name: "B is in column 4, row 2" }).waitFor();
    await expectAccessible(page);
  });

  test("the focus is caught in a browser that has no checkVisibility", async () => {
    const page = await visit("#/keys");
    await page.evaluate("delete Element.prototype.checkVisibility");
    await button(page, "Hint").click();
    await button(page, "Dismiss").press("Enter");
    await expect.poll(() => page.evaluate("document.activeElement.tagName")).toBe("MAIN");
  });

  test("a save goes from the terminal to the browser and back", async () => {
    const { run, records, path } = sandbox();
    run(["keys", "--save", "out.json"], "next\nup\n");
    const page = await visit("", PHONE);
    await page.locator("[type=file]").setInputFiles(path("out.json"));
    await pieceIs(page, "B is in column 5, row 2");
    await button(page, "Go right").tap();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save").tap(),
    ]);
    await download.saveAs(path("back.json"));
    expect(records(["resume", "back.json"])[0].view).toEqual({ letter: "B", column: 5, row: 1 });
  });

  test("a bad import is refused with the reason, as text", async () => {
    const page = await visit();
    const save = {
      formatVersion: 1,
      game: "<b>chess</b>",
      rulesVersion: 1,
      options: {},
      seed: "",
      moves: [],
    };
    const file = {
      name: "odd.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(save)),
    };
    await page.locator("[type=file]").setInputFiles(file);
    expect(await page.getByRole("alert").textContent()).toContain(
      'odd.json: this Parlor has no game called "<b>chess</b>"',
    );
  });

  test("a game is deleted only after asking", async () => {
    const page = await visit("#/keys");
    await playKeys(page, "e", "q");
    await button(page, "Delete B").click();
    await button(page, "Keep it").click();
    await button(page, "Delete B").click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await page.getByText("None yet").waitFor();
    expect(await page.locator(".saved-game").count()).toBe(0);
  });

  test("the policy refuses inline script and style, and other hosts", async () => {
    const page = await visit();
    page.context().removeAllListeners("console");
    await page.evaluate(() => {
      window.refused = [];
      addEventListener("securitypolicyviolation", (event) =>
        refused.push(event.effectiveDirective),
      );
      for (const tag of ["script", "style"])
        document.head.append(Object.assign(document.createElement(tag), { textContent: "a{}" }));
      // The same server, by a name that makes it another origin.
      fetch(`http://localhost:${location.port}/`).catch(() => null);
    });
    await expect
      .poll(() => page.evaluate("refused"))
      .toEqual(["script-src-elem", "style-src-elem", "connect-src"]);
  });

  test("a link followed just as a game's first save ends is not lost", async () => {
    const page = await visit("#/trail");
    await page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (store, mode) {
        const opened = transaction.call(this, store, mode);
        if (mode === "readwrite") opened.addEventListener("complete", () => location.assign("#/"));
        return opened;
      };
    });
    await button(page, "Start the journey").click();
    await page
      .getByRole("link", { name: /Oregon Trail/ })
      .first()
      .waitFor();
    expect(new URL(page.url()).hash).toBe("#/");
  });

  test("an address that leads nowhere says so", async () => {
    const page = await visit("#/keys/123");
    expect(await page.getByRole("alert").textContent()).toContain("not saved in this browser");
  });
});
