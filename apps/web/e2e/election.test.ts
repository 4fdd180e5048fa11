import { describe, expect, test } from "vitest";
import { audit, chooseSeed, expectFocusShown, press } from "./access.ts";
import { button, DESKTOP, expectStored, hasBrowser, PHONE, useSite } from "./site.ts";

const STAGES = {
  handOver: ".election-hand-over",
  hand: ".election-hand",
  verdict: ".election-answer",
  quiz: ".election-quiz",
  news: ".election-story-first:not(details *)",
  result: ".election-result",
};

const cards = (page) => page.locator(".election-card");
const electors = (page) => page.locator(".election-count strong").allTextContents();

async function stageOf(page) {
  const found = await page.waitForFunction(
    (stages) => Object.keys(stages).find((name) => document.querySelector(stages[name])),
    STAGES,
  );
  return found.jsonValue();
}

/** `look` is called on each screen along the way. */
async function start(page, rival, rules, look = () => {}) {
  for (const name of [rival, rules]) await press(page, page.getByRole("radio", { name }), "Space");
  await chooseSeed(page, "hair");
  const second = rival === "Two people" ? ["Pancake Party", "The Mullet"] : [];
  for (const name of ["Start the race", "Pool Party", "The Beehive", ...second, "Let's go!"]) {
    await button(page, name).waitFor();
    await look(page);
    await press(page, button(page, name));
  }
}

/** Chooses a card with a quiz if there is one, and its best state if it needs one. */
async function chooseCard(page) {
  const quizzes = cards(page).filter({ hasText: "Quiz" });
  await press(page, ((await quizzes.count()) > 0 ? quizzes : cards(page)).first());
  const states = page.getByRole("radio");
  if ((await states.count()) > 0) await press(page, states.first(), "Space");
}

/** By keyboard alone. */
async function playOn(page, stage) {
  if (stage === "quiz") return press(page, page.locator(".election-quiz button").first());
  // The one button of the other stages has the focus.
  if (stage !== "hand") return page.keyboard.press("Enter").then(() => expectFocusShown(page));
  const stop = button(page, "Save the rest");
  if (await stop.isVisible()) return press(page, stop);
  await chooseCard(page);
  return press(page, button(page, "Play it!"));
}

/** Plays to the result, auditing each kind of stage once, and gives those that it met. */
async function finish(page, audited = Object.keys(STAGES)) {
  const met = new Set();
  while (!met.has("result")) {
    const stage = await stageOf(page);
    if (!met.has(stage) && audited.includes(stage)) await audit(page);
    met.add(stage);
    if (stage !== "result") await playOn(page, stage);
  }
  const [first, second] = await electors(page);
  expect(Number(first) + Number(second)).toBe(538);
  return [...met].sort();
}

describe.skipIf(!hasBrowser)("the election", () => {
  const visit = useSite();

  test("a child is taught, and finishes a quick game on a phone", async () => {
    const page = await visit("#/election", PHONE);
    await start(page, "Easy", "Quick", audit);
    await button(page, "Next").waitFor();
    await audit(page);
    for (const name of ["Next", "Next", "Next", "Got it!"]) await press(page, button(page, name));
    await page.locator('[data-state="CO"] .election-pattern').first().tap();
    await page.getByText("Colorado, 10 electors").waitFor();

    expect(await finish(page)).toEqual(["hand", "news", "quiz", "result", "verdict"]);
    expect(await page.locator("main").textContent()).toMatch(/is President!.*winner takes all/);
    await page.emulateMedia({ media: "print" });
    expect(await page.getByRole("button").count()).toBe(0);
    await page.emulateMedia({ media: "screen" });
    await button(page, "Play again").click();
    await button(page, "Start the race").waitFor();
  });

  test("two people finish a campaign without seeing each other's cards", async () => {
    const page = await visit("#/election", { ...DESKTOP, colorScheme: "dark" });
    async function takeSeat(name) {
      await page.getByRole("heading", { name: `It is ${name}'s turn` }).waitFor();
      expect(await page.locator(".election-card, .election-map").count()).toBe(0);
      expect(await button(page, "Hint").getAttribute("aria-disabled")).toBe("true");
      await button(page, `I am ${name}`).click();
    }
    await start(page, "Two people", "Campaign");
    await takeSeat("Sandy Splash");
    await button(page, "Skip").click();

    await button(page, "Size by electors").click();
    const squares = await page
      .locator(".election-square")
      .evaluateAll((all) => all.map((square) => square.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(squares.filter((a) => a.width > 0)).toHaveLength(51);
    expect(squares.filter((a) => squares.some((b) => overlap(a, b)))).toEqual([]);

    await chooseCard(page);
    expect(await page.locator("[data-faded]").count()).toBeGreaterThan(0);
    await audit(page);
    const previewed = await electors(page);
    await button(page, "Play it!").click();
    expect(await electors(page)).toEqual(previewed);

    await expectStored(page, 5);
    await page.reload();
    await takeSeat("Sandy Splash");
    await button(page, "Undo").click();
    await expect.poll(() => cards(page).count()).toBe(5);
    expect(await finish(page, ["handOver"])).toContain("handOver");
  });

  test("election night starts grey, and calls Maine first, and ends on the result", async () => {
    const page = await visit("#/election", { ...DESKTOP, reducedMotion: "no-preference" });
    await start(page, "Easy", "Campaign");
    await button(page, "Skip").click();
    for (let stage = await stageOf(page); ; stage = await stageOf(page)) {
      if (await button(page, "Skip to the end").isVisible()) break;
      await playOn(page, stage);
    }
    expect(await page.locator('[data-state="CA"][data-leader]').count()).toBe(0);
    await page.locator('[data-state="ME"][data-leader]').first().waitFor();
    expect(await page.locator("body").textContent()).not.toContain("is President");
    await audit(page);
    await page.clock.install();
    while (await button(page, "Skip to the end").isVisible()) await page.clock.fastForward(3000);
    await page.getByRole("heading", { name: "is President!" }).waitFor();
  });
});
