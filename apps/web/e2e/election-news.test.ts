import { begin, play, toSave, unwrap } from "@parlor/core";
import { electionBox, electionOptions } from "@parlor/games/election";
import { describe, expect, test } from "vitest";
import { audit } from "./access.ts";
import { button, expectStored, hasBrowser, PHONE, useSite } from "./site.ts";

const { game } = electionBox;
const QUIZZES = electionOptions().deck.filter((card) => card.question);

/** Opens a game for two, in which the first thing offered has been chosen so many times. */
async function open(page, chosen, seed, moves) {
  let now = begin({ game, options: electionOptions({ rival: "human", ...chosen }), seed });
  while (now.turns.length < moves) now = unwrap(play(now, game.prompt(now.state).offer.moves[0]));
  const buffer = Buffer.from(JSON.stringify(toSave(now)));
  await page.evaluate("localStorage.setItem('parlor.election.taught', 'on')");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
}

const isOff = async (page, name) =>
  (await button(page, name).getAttribute("aria-disabled")) === "true";

function overlaps([one, other]) {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  return boxes(one).some((a) =>
    boxes(other).some(
      (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    ),
  );
}

describe.skipIf(!hasBrowser)("an election for two", () => {
  const visit = useSite();

  test("keeps quizzes for the news, which both are called to, and which can be reread", async () => {
    const page = await visit("", PHONE);
    await open(page, { deck: QUIZZES }, "news", 7);
    await button(page, "I am").click();
    await page.locator(".election-quiz button").first().click();
    await button(page, "We are both here").waitFor();
    expect(await page.locator("body").textContent()).not.toMatch(/quiz|played/i);
    await audit(page);
    await expectStored(page, 8);
    await page.reload();
    await button(page, "We are both here").click();
    const news = await page.locator(".election-story").allTextContents();
    expect(news).toEqual([
      expect.stringContaining("the quiz"),
      expect.stringContaining("the quiz"),
    ]);
    expect([await isOff(page, "Hint"), await isOff(page, "Undo")]).toEqual([true, true]);
    await button(page, "Next week").click();
    await button(page, "I am").click();
    expect([await isOff(page, "Hint"), await isOff(page, "Undo")]).toEqual([false, true]);
    await button(page, "Read the news again").click();
    expect(await page.locator(".election-story").allTextContents()).toEqual(news);
    await button(page, "Back to my turn").click();

    for (const [width, height] of [
      [390, 664],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await page.locator(".election-card").filter({ hasText: "Pick" }).first().click();
      await page.getByRole("radio").first().check();
      expect(await page.evaluate(overlaps, [".election-picks", ".election-actions"])).toBe(false);
      expect(await page.evaluate(overlaps, [".election-goal", ".election-count > *"])).toBe(false);
    }
  });

  test("prints a tie on one page, and Play again keeps the choices", async () => {
    const page = await visit();
    await open(page, { turns: 1 }, "tie159", 6);
    await page.locator("main").getByText("That was a tie too").waitFor();
    for (const format of ["Letter", "A4"])
      expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);
    await button(page, "Play again").click();
    expect(await page.getByRole("radio", { name: "Two people" }).isChecked()).toBe(true);
  });
});
