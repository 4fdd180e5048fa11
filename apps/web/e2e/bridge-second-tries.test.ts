import { describe, expect, test } from "vitest";
import { button, goTo, hasBrowser, PHONE, useSite } from "./site.ts";

const ANALYSIS = "#/bridge/analysis";
const HANDS = "N:AQ.AKQJ.AKQ.AKQJ 7654.76.8765.876 32.5432.432.5432 KJT98.T98.JT9.T9";
const LONG_SUITS = "N:AKQ.AKQJ.AKQ.AKQ .T98765432.JT.JT JT9.-.98765.98765 8765432..432.432";
const dealt = (number, hands = HANDS) =>
  `[Event "Club night"]\n[Date "2024.05.07"]\n[Board "${number}"]\n[Deal "${hands}"]\n`;
const PLAYED = `${dealt(1)}[Auction "S"]\n1NT Pass 7NT AP\n[Play "W"]\nSJ SA S7 S2\n*\n`;

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const SIDEWAYS = { width: 740, height: 340 };
const CORNER = { position: { x: 6, y: 10 } };

const radio = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });
const link = (page, name) => page.getByRole("link", { name });
const said = (page, text) => page.locator(".study-commentary").getByText(text).waitFor();
const pick = (page, text) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "club.pbn", mimeType: "text/plain", buffer: Buffer.from(text) });

/** Cards overlap, so they take two taps in place of a target's width. */
async function expectTargets(page) {
  const small = await page.locator("main button:not(.held-card):visible").evaluateAll((all) =>
    all.flatMap((one) => {
      const { width, height } = one.getBoundingClientRect();
      return Math.min(width, height) < 43.9 ? `${one.textContent}: ${width}x${height}` : [];
    }),
  );
  expect(small).toEqual([]);
}

/** Each card's index is the topmost thing at its own place on the screen. */
async function expectCardsInSight(page) {
  const hidden = await page.locator(".card-slot").evaluateAll((slots) =>
    slots.flatMap((slot) => {
      const { x, y, width } = slot.querySelector(".card-face").getBoundingClientRect();
      const top = document.elementFromPoint(x + width * 0.25, y + width * 0.4);
      return slot.contains(top) ? [] : slot.dataset.card;
    }),
  );
  expect(hidden).toEqual([]);
}

describe.skipIf(!hasBrowser)("bridge, on a second try or a small screen", () => {
  const visit = useSite();

  test("New keeps the file and contract, and a drill takes nothing from that match", async () => {
    const page = await visit("#/bridge");
    for (const name of ["Chicago", "East", "Novice", "File"]) await radio(page, name).check();
    await pick(page, [1, 1, 2, 2].map((number) => dealt(number)).join("\n"));
    await page.getByText("For teachers").click();
    await radio(page, "Set contract").check();
    await page.getByLabel("Level").selectOption("2");
    await page.getByText("club.pbn: Found 2 boards.").waitFor();
    await button(page, "Start the match").click();
    await page.locator(".board-status").getByText("2NT E").waitFor();

    await button(page, "New").click();
    await page.getByText("club.pbn: Found 2 boards.").waitFor();
    expect(await page.getByLabel("Level").inputValue()).toBe("2");
    await radio(page, "Drill").check();
    await page.getByLabel("What to practise").selectOption("stayman");
    expect(await radio(page, "Chicago").isDisabled()).toBe(true);
    expect(await radio(page, "IMPs").isChecked()).toBe(true);
    await radio(page, "Matchpoints").check();
    expect(await radio(page, "IMPs").isChecked()).toBe(false);
    await radio(page, "IMPs").check();
    await button(page, "Start the match").click();
    await button(page, "North: 1 notrump").waitFor();
    await page.locator(".felt").getByText("Your call, South?").waitFor();
    await page.locator(".board-status").getByText("IMPs").waitFor();
    await page.setViewportSize(SMALL.viewport);
    await expectTargets(page);
    await page.setViewportSize(SIDEWAYS);
    await expectTargets(page);
  });

  test("long suits and a hint fit a phone, and Undo drops a lifted card", async () => {
    const page = await visit("#/bridge", SMALL);
    await radio(page, "File").check();
    await page.getByLabel("Or paste").fill(dealt(1, LONG_SUITS));
    await page.getByText("For teachers").click();
    await radio(page, "Set contract").check();
    for (const name of ["North", "East", "West", "Show all four hands"])
      await page.getByRole("checkbox", { name }).check();
    await button(page, "Start the match").click();
    const card = (name) => page.locator(`[data-card="${name}"] button`);
    await card("S8").tap(CORNER);
    await card("S7").press("Enter");
    await card("SA").tap(CORNER);
    await page.locator(".card-slot.lifted").waitFor();
    await button(page, "Undo").tap();
    await card("S8").waitFor();
    await button(page, "Redo").tap();
    await card("SA").waitFor();
    expect(await page.locator(".card-slot.lifted").count()).toBe(0);
    await expectCardsInSight(page);
    await button(page, "Carding: 4th highest, standard signals").tap();
    await page.getByRole("dialog").getByText("Standard count").waitFor();
    await button(page, "Close").tap();

    await page.setViewportSize(SIDEWAYS);
    await button(page, "Hint").tap();
    await page.locator(".card-slot.marked").waitFor();
    expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(SIDEWAYS.height);
  });

  test("your line outlasts Print and Share, and hand records own up to a lost board", async () => {
    const page = await visit(ANALYSIS, SMALL);
    await pick(page, [PLAYED, dealt(2, "N:AQZ..."), dealt(3, LONG_SUITS)].join("\n"));
    await link(page, "Board 1").tap();
    await page.getByRole("list", { name: "Costly cards" }).getByText("North's").tap();
    await said(page, "North to play");
    await expectCardsInSight(page);
    await expectTargets(page);
    await page.locator('[data-card="SQ"] button').tap(CORNER);
    await link(page, "Print").tap();
    await page.getByText("2 boards. Any board with an error is missing.").waitFor();

    let release = null;
    const isReleased = new Promise((resolve) => {
      release = resolve;
    });
    await page
      .context()
      .route("**/solver-worker*", (route) => isReleased.then(() => route.continue()));
    await page.reload();
    await page.evaluate(() => {
      window.print = () => {
        window.printed = document.querySelector(".hand-records").textContent;
      };
    });
    await button(page, "Print").tap();
    await page.getByText("Printing starts when all are solved.").waitFor();
    release();
    await expect
      .poll(() => page.evaluate("window.printed"))
      .toMatch(/^Club night · 2024.05.07.*Par.*Par/);

    await link(page, "Back to the board").tap();
    await said(page, "East to play");
    await button(page, "Back to the recorded line").waitFor();
    await button(page, "Share").tap();
    expect(await page.getByText("opens on this computer only").count()).toBe(1);
    await goTo(
      page,
      new URL(await page.getByRole("textbox", { name: "this page" }).inputValue()).hash,
    );
    await said(page, "East to play");
    await page.getByRole("img", { name: "North: queen of spades" }).waitFor();
  });

  test("an entered deal is edited in place, and listed apart from a paste", async () => {
    const page = await visit(ANALYSIS, SMALL);
    await page.getByLabel("Paste a board").fill(dealt(7));
    await button(page, "Analyse").tap();
    await link(page, "Open").tap();
    await link(page, "Enter a deal").tap();
    await page.getByLabel("North's hand").fill("AKQ53 K65  KT932");
    await expectTargets(page);
    await button(page, "Analyse").dblclick();
    await link(page, "Edit the deal").tap();
    const north = page.getByRole("textbox", { name: "North's hand" });
    expect(await north.inputValue()).toBe("AKQ53.K65..KT932");
    await north.fill("AKQ54 K65 - KT932");
    await button(page, "Analyse").tap();
    await link(page, "Edit the deal").waitFor();
    await link(page, "Open").tap();
    await expect
      .poll(() => page.locator(".study-recent a").allTextContents())
      .toEqual([
        expect.stringMatching(/^Entered deal.*North.*AKQ54/),
        expect.stringMatching(/^Pasted text.*Club night.*Board 7/),
      ]);
  });
});
