import { describe, expect, test } from "vitest";
import { audit } from "./access.ts";
import {
  command,
  editor,
  expectGame,
  expectText,
  WELL,
  WORKBENCH,
  write,
  writeAndWait,
} from "./bench.ts";
import { button, DESKTOP, goTo, hasBrowser, PHONE, useSite } from "./site.ts";

const rooms = (page) => page.locator(".bench-map .map-room title").allTextContents();
const checker = (page) => page.getByRole("region", { name: "Checker" });
const isFocused = (locator) => locator.evaluate((element) => element.matches(":focus"));

/** Has a script of the test's stand in for the checker's worker, until `unroute`. */
const standIn = (page, body) =>
  page
    .context()
    .route("**/check-worker*", (route) => route.fulfill({ contentType: "text/javascript", body }));

describe.skipIf(!hasBrowser)("the workbench", () => {
  const visit = useSite();

  test("is reached from the adventures' page, and only then is the editor loaded", async () => {
    const page = await visit("#/adventure");
    const link = page.getByRole("link", { name: "Open the workbench" });
    await link.waitFor();
    const hasEditor = () =>
      page.evaluate(async () => {
        const urls = performance.getEntriesByType("resource").map(({ name }) => name);
        const scripts = urls.filter((url) => url.endsWith(".js"));
        const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
        return texts.some((text) => text.includes("cm-scroller"));
      });
    expect(await hasEditor()).toBe(false);
    await link.click();
    await button(page, "Replay the walkthrough").click();
    await expectGame(page).toContain("The End");
    expect(await hasEditor()).toBe(true);
    expect(await rooms(page)).toEqual(["Lane", "Garden", "Shed"]);
    await audit(page);
  });

  test("marks mistakes, jumps to them, and keeps the last good world", async () => {
    const page = await visit(WORKBENCH, { ...DESKTOP, colorScheme: "dark" });
    await writeAndWait(page, WELL);
    await write(page, WELL.replace("north: shop", "north: op").replace("in: yard", "in: yrd"));
    await page.getByText("2 mistakes. The last good world is in play.").waitFor();
    expect(await page.locator(".cm-lintRange-error").allTextContents()).toEqual(["op", "yrd"]);
    expect(await rooms(page)).toEqual(["Yard", "Shop"]);
    await audit(page);
    await button(page, "Line 5").click();
    await page.keyboard.type("sh");
    await page.getByText("1 mistake.").waitFor();
  });

  test("replays the author's moves after an edit, and says where they stop", async () => {
    const page = await visit(WORKBENCH);
    await writeAndWait(page, WELL);
    await command(page, "look. take coin. north");
    await expectGame(page).toContain("Shelves.");
    await write(page, WELL.replaceAll("coin", "penny"));
    await page.getByText("The replay stopped at move 2 of 3, “take coin”").waitFor();
    await write(page, WELL.replace("Shelves.", "Jars."));
    await page.getByText("Replayed 3 moves.").waitFor();
    await expectGame(page).toContain("Jars.");
    await expectText(page.locator(".bench-map .here title")).toBe("Shop");
    expect(await isFocused(editor(page))).toBe(true);

    await command(page, "save");
    await command(page, "south");
    await write(page, WELL.replace("Shelves.", "Tins."));
    await page.getByText("Replayed 4 moves.").waitFor();
    await command(page, "restore");
    await expectText(page.locator(".exchange").last()).toMatch(/Restored.*Shop/);
  });

  test("finds a dead end and replays it, on a phone", async () => {
    const page = await visit(WORKBENCH, PHONE);
    await writeAndWait(page, WELL);
    for (const tab of [/^Write/, /^Map/, /^Guide/, /^Check/]) {
      await button(page, tab).tap();
      await audit(page);
    }
    await button(page, "Replay the dead end").tap();
    await page.locator(".transcript").getByText("Plop.").waitFor();
    await audit(page);
  });

  test("announces each verdict, even while a phone hides the checker", async () => {
    const page = await visit(WORKBENCH, PHONE);
    const verdict = page.getByRole("status", { name: "Verdict" });
    await expectText(verdict).toMatch(/can be won.*never get stuck/);
    await writeAndWait(page, WELL);
    await expectText(verdict).toMatch(/can be won, in 3 moves.*can get stuck/);
  });

  test("tells a world with no ending what it lacks, and offers no empty replay", async () => {
    const page = await visit(WORKBENCH);
    await writeAndWait(page, WELL.replace(", end: won", ""));
    await expectText(checker(page)).toMatch(/cannot be won.*end: won/);
    expect(await button(page, "Replay the").count()).toBe(0);
  });

  test("gives hints for the world as it has been edited", async () => {
    const page = await visit(WORKBENCH);
    await writeAndWait(page, WELL);
    await command(page, "take coin. throw coin");
    await expectGame(page).toContain("Plop.");
    await command(page, "hint");
    await expectGame(page).toContain("can no longer be won; undo one move");
    await write(page, WELL.replace(", remove: coin", ""));
    await page.getByText("Replayed 2 moves.").waitFor();
    await command(page, "hint");
    await expectGame(page).toContain('Try "north"');
  });

  test("is worked by keyboard, where only a chosen completion is taken, and Tab indents", async () => {
    const page = await visit(WORKBENCH);
    await write(page, "");
    await page.keyboard.type("rooms:\nattic:\ndescr");
    await page.getByRole("option", { name: "description" }).waitFor();
    // CodeMirror ignores a key that comes as the list opens.
    await page.waitForTimeout(150);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("\nDust.");
    await expectGame(page).toContain("Dust.");

    await write(page, "rooms:\n  great hall:\n    exits:\n      east: ");
    await page.keyboard.type("hall");
    await page.getByRole("option", { name: "great hall" }).waitFor();
    await page.waitForTimeout(150);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.type("descr");
    expect((await page.locator(".cm-line").allTextContents()).slice(3)).toEqual([
      "      east: hall",
      "        descr",
    ]);
    const passed = new Set();
    for (let presses = 0; presses < 40; presses++) {
      if (await isFocused(editor(page))) await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
      passed.add(await page.evaluate("document.activeElement.closest('section, nav')?.ariaLabel"));
    }
    expect([...passed]).toEqual(expect.arrayContaining(["Game", "Map of the world", "Checker"]));
  });

  test("reads a large world again only when typing pauses, and replays its win", async () => {
    const page = await visit(WORKBENCH);
    await button(page, "Drafts").click();
    await button(page, "The Rhubarb Special").click();
    await expectGame(page).toContain("Yorkshire");
    await button(page, "Replay the walkthrough").click();
    await expectGame(page).toContain("Score 100/100");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    let checks = 0;
    page.on("worker", () => checks++);
    await editor(page).focus();
    await page.keyboard.type("# A note\n");
    expect(checks).toBe(0);
    await page.clock.resume();
    await expect.poll(() => checks).toBe(1);
    await expectGame(page).toContain("Score 100/100");
  });

  test("shows the format's page, whose links stay on it", async () => {
    const page = await visit(WORKBENCH);
    await button(page, /^Guide/).click();
    await page.getByRole("link", { name: "forty other verbs" }).click();
    expect(await isFocused(page.getByRole("heading", { name: "Verbs" }))).toBe(true);
    expect(await editor(page).isVisible()).toBe(true);
    await audit(page);
  });

  test("keeps the lines of the guide's examples whole, on a phone", async () => {
    const page = await visit(WORKBENCH, PHONE);
    await button(page, /^Guide/).tap();
    const example = page.locator(".guide pre").first();
    expect(await example.evaluate((pre) => pre.scrollWidth > pre.clientWidth)).toBe(true);
    await audit(page);
  });

  test("ends a stale check, and tells of one that crashed", async () => {
    const page = await visit();
    await standIn(
      page,
      "onmessage = ({ data }) => { if (data.world.name === 'The Well') throw 1; };",
    );
    await goTo(page, WORKBENCH);
    await expect.poll(() => page.workers().length).toBe(1);
    await writeAndWait(page, WELL);
    await expectText(checker(page)).toContain("The checker stopped");
    await expect.poll(() => page.workers().length).toBe(0);
    await page.context().unroute("**/check-worker*");
    await button(page, "Check again").click();
    await button(page, "Replay the dead end").waitFor();
  });

  test("offers to search for longer when the verdict is unknown", async () => {
    const page = await visit();
    await standIn(
      page,
      `onmessage = ({ data }) => postMessage({ kind: "done", report: {
        winnable: "unknown", deadEnds: "unknown", walkthrough: [], deadEnd: [], states: 1,
        problems: [{ message: "A flaw.", line: 3 }], notes: [data.seconds + " seconds"] } });`,
    );
    await goTo(page, WORKBENCH);
    await expectText(checker(page)).toContain("10 seconds");
    await expectText(checker(page)).toContain("did not get far enough to say what is never used");
    await button(page, "Search for up to a minute").click();
    await expectText(checker(page)).toContain("60 seconds");
    await button(page, "Go to line 3").click();
    await expectText(page.locator(".cm-activeLine")).toBe("title: The Lost Kite");
  });

  test("needs neither eval nor inline styles", async () => {
    const page = await visit();
    await page.route(page.url(), async (route) => {
      const headers = {
        "content-type": "text/html",
        "content-security-policy": "default-src 'self'; img-src 'self' data:",
      };
      await route.fulfill({ response: await route.fetch(), headers });
    });
    await page.addInitScript(
      "refused = []; addEventListener('securitypolicyviolation', (event) => refused.push(event.violatedDirective))",
    );
    await goTo(page, WORKBENCH);
    await page.reload();
    await button(page, "Replay the walkthrough").waitFor();
    expect(await page.evaluate(() => window.refused)).toEqual([]);
  });
});
