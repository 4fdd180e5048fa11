import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { audit, auditDialog, expectFocusShown, press, typeInto } from "./access.ts";
import { DESKTOP, expectStored, hasBrowser, PHONE, useSite } from "./site.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, colorScheme: "dark" };

/** South takes all thirteen tricks, whatever anyone plays. */
const LAYDOWN = `[Board "3"]
[Dealer "S"]
[Vulnerable "EW"]
[Deal "S:AKQJT98.AK.AK.AK 76.QJT9.QJT.QJT9 54.8765.9876.876 32.432.5432.5432"]
`;

const CLUB = readFileSync(
  new URL("../../../packages/games/src/bridge/field/fixtures/club.pbn", import.meta.url),
  "utf8",
);

/** A card's index is the part that no other card covers. */
const INDEX = { position: { x: 8, y: 12 } };

const button = (page, name) => page.getByRole("button", { name, exact: true });
const radio = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });
const choose = (page, name) => radio(page, name).check();
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const playable = (page) => page.locator("button.held-card");
const labelsIn = (page, group) =>
  page
    .getByRole("group", { name: group, exact: true })
    .locator("[data-card]")
    .evaluateAll((cards) => cards.map((card) => card.dataset.card));

/** The table's pauses are for people. Longer timers, such as patience with a robot, keep their time. */
function hurry() {
  const wait = window.setTimeout;
  window.setTimeout = (run, delay = 0) => wait(run, delay < 1000 ? delay / 50 : delay);
}

/** So that no robot doubles a grand slam that is bid out of the blue. */
const silence = (page) => page.getByLabel("Silent opponents").check();

async function expectToFit(page) {
  await audit(page);
  expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(640);
}

// A whole board with its audits is the longest of the browser tests.
describe.skipIf(!hasBrowser)("the bridge table", () => {
  const visit = useSite();

  async function setUp(device = DESKTOP) {
    const page = await visit("#/bridge", device);
    await page.evaluate(hurry);
    await choose(page, "Novice");
    await page.getByText("For teachers").click();
    await page.getByLabel("Seed").fill("club night");
    return page;
  }

  async function sitDown(device, prepare) {
    const page = await setUp(device);
    await choose(page, "File");
    await page.getByLabel("Or paste").fill(LAYDOWN);
    await prepare?.(page);
    await button(page, "Start the match").click();
    return page;
  }

  test("a whole board is bid, played, reviewed and exported, and the match ends", async () => {
    const page = await sitDown(DESKTOP, silence);
    await page.locator("[data-call=P]:enabled").waitFor();
    await button(page, "1 notrump").hover();
    await page.locator(".bidding-dock").getByText("15-17 HCP").waitFor();
    expect(await button(page, "Double").isDisabled()).toBe(true);
    await audit(page);
    await button(page, "Level 7").click();
    await button(page, "7 notrump").click();

    await playable(page).first().waitFor();
    await audit(page);
    for (let card = 0; card < 26; card++) await playable(page).first().click(INDEX);

    // 220 for tricks, 300 for game and 1,000 for the grand slam.
    await heading(page, "7NT= by South: North-South +1520");
    await page.getByText("No card cost a trick").waitFor();
    await page.getByRole("table", { name: "Score sheet" }).getByText("+1520").first().waitFor();
    await audit(page);
    const analysis = await page.getByRole("link", { name: "Analyse" }).getAttribute("href");
    expect(analysis).toMatch(/^#\/bridge\/analysis\/.*mb%7C7N/);
    const asked = await page.getByRole("link", { name: "South's bidding" }).getAttribute("href");
    expect(asked).toMatch(/analysis\/contracts\?.*&reached=7NT\+by\+S&silent-opponents=yes/);
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "PBN").click()]);
    expect(readFileSync(await file.path(), "utf8")).toMatch(/Contract "7NT".*Result "13"/s);

    await button(page, "Finish").click();
    await button(page, "Play again").waitFor();
    await audit(page);
    await button(page, "Analyse").click();
    await page.getByText("Result: North-South +1520").waitFor();
  });

  test("on a small phone a move takes two taps, all fits, and a reload keeps the trick", async () => {
    const page = await sitDown(SMALL_PHONE, silence);
    await button(page, "Level 7").tap();
    await button(page, "7 spades").tap();
    await page.getByText("Tap it again").waitFor();
    await expectToFit(page);
    await button(page, "7 spades").tap();

    await playable(page).first().tap(INDEX);
    expect(await labelsIn(page, "Trick")).toHaveLength(1);
    await playable(page).first().tap(INDEX);
    // Four calls and three cards.
    await expectStored(page, 7);
    await expect.poll(() => labelsIn(page, "Trick")).toHaveLength(3);
    const trick = await labelsIn(page, "Trick");
    await expectToFit(page);

    await page.reload();
    await playable(page).first().waitFor();
    expect(await labelsIn(page, "Trick")).toEqual(trick);
    await button(page, "Undo").tap();
    await expect.poll(() => labelsIn(page, "Trick")).toEqual(trick.slice(0, 1));
    await button(page, "Hint").tap();
    await page.locator(".card-slot.marked").waitFor();
    // Declarer's hint has a plan, which must not push the buttons off the screen.
    await expectToFit(page);
    await button(page, "Auction").tap();
    await page.getByRole("dialog").getByRole("button", { name: "West: Pass" }).tap();
    await page.getByRole("dialog").getByText("West's pass").waitFor();
    await audit(page);
  });

  test("all four hands fit a small phone, upright or on its side", async () => {
    for (const practice of ["Bid and play", "Set contract"]) {
      const page = await sitDown(SMALL_PHONE, async (setup) => {
        await choose(setup, practice);
        await setup.getByLabel("Show all four hands").check();
      });
      await page.locator("button.held-card, [data-call=P]:enabled").first().waitFor();
      await expectToFit(page);
      await page.setViewportSize({ width: 640, height: 360 });
      await expect.poll(() => page.evaluate("document.documentElement.scrollHeight")).toBe(360);
    }
  });

  test("the side seats fit a tablet, and a rubber's totals fit a phone's one line", async () => {
    const page = await sitDown({ viewport: { width: 1024, height: 700 } }, async (setup) => {
      await choose(setup, "Rubber");
      await setup.getByLabel("Or paste").fill(`${LAYDOWN}\n${LAYDOWN.replace('"3"', '"4"')}`);
      await silence(setup);
    });
    await button(page, "Level 7").click();
    const dock = await page.locator(".bidding-dock").boundingBox();
    const back = await page.locator("[data-seat=W] .card-back").last().boundingBox();
    expect(back.x + back.width).toBeLessThanOrEqual(dock.x);

    await page.setViewportSize(SMALL_PHONE.viewport);
    const status = page.locator(".board-status");
    const { height } = await status.boundingBox();
    for (const name of ["7 notrump", "Claim", "Claim 13", "Next board", "Level 7", "7 notrump"])
      await button(page, name).click();
    await playable(page).first().waitFor();
    await status.getByText("Need 13", { exact: true }).waitFor();
    expect((await status.boundingBox()).height).toBe(height);
  });

  test("four seats are played by keyboard alone, and a rubber goes on the pad", async () => {
    const page = await visit("#/bridge");
    await page.evaluate(hurry);
    for (const name of ["Rubber", "Novice", "File"]) await press(page, radio(page, name), "Space");
    await typeInto(page, page.getByLabel("Or paste"), LAYDOWN);
    await press(page, page.getByText("For teachers"));
    for (const name of ["North", "East", "West"])
      await press(page, page.getByRole("checkbox", { name }), "Space");
    await press(page, button(page, "Start the match"));
    async function answer(question, ...keys) {
      await page.getByRole("log").getByText(question).waitFor({ state: "attached" });
      for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
      await expectFocusShown(page);
    }
    await answer("Your call, North?", "p");
    await answer("Your call, East?");
    await answer("Your call, South?", "4", "s");
    // Too low, so no call is made.
    await answer("Your call, West?", "3", "n");
    for (const seat of ["West", "North", "East"]) await answer(`Your call, ${seat}?`, "p");
    // West has no such card, so nothing is played.
    await answer("Your lead, West?", "s", "q");
    await answer("Your lead, West?", "d", "j");
    await answer("Your card, from dummy?", "ArrowRight");
    await answer("Your card, East?", "3");
    await expect.poll(() => labelsIn(page, "Trick")).toEqual(["DJ", "D8", "D3"]);

    await answer("Your card, South?");
    await page.getByRole("log").getByText("Your lead, South?").waitFor({ state: "attached" });
    for (const name of ["Last trick", "Scores", "Options"])
      await auditDialog(page, button(page, name));
    await press(page, button(page, "Claim"));
    await audit(page);
    await press(page, button(page, "Claim 12"));
    await heading(page, "+3 by South");
    const pad = await page.getByRole("table", { name: "Score pad" }).textContent();
    // The only board leaves the rubber unfinished, which pays 300 for the only game.
    for (const figure of ["120 below", "90 overtricks", "150 honours", "660 in all"])
      expect(pad).toContain(figure);
    await audit(page);
    await press(page, button(page, "Finish"));
    await press(page, button(page, "Play again"));
    await heading(page, "Take a seat");
  });

  test("a claim that fails is refused, and play goes on", async () => {
    const page = await sitDown(DESKTOP, async (setup) => {
      await choose(setup, "West");
      await choose(setup, "Set contract");
      await setup.getByLabel("Declarer").selectOption("S");
      await audit(setup);
    });
    await playable(page).first().waitFor();
    await button(page, "Claim").click();
    await page.getByLabel("More tricks").selectOption("1");
    await button(page, "Claim 1").click();
    await page.locator(".felt").getByText("fails against best play").waitFor();
    await expect.poll(() => playable(page).count()).toBe(13);
  });

  test("the review counts what a concession gave away, and sets it against a club's results", async () => {
    const page = await sitDown(SMALL_PHONE, async (setup) => {
      await setup.getByLabel("Or paste").fill(CLUB);
      for (const name of ["Matchpoints", "Set contract"]) await choose(setup, name);
    });
    await playable(page).first().waitFor();
    await button(page, "Claim").click();
    await page.getByLabel("More tricks for North-South").selectOption("0");
    await button(page, "Concede the rest").click();
    await page.getByRole("listitem").getByText("Best play takes 13 of the rest").waitFor();

    await page.getByRole("main").getByText("You score 0%, a bottom: 0 of 10").first().waitFor();
    const traveller = page.getByRole("table", { name: "Traveller" });
    expect(await traveller.locator("[aria-current=true]").textContent()).toMatch(/You.*-450/);
    await page.getByText("Any game force").waitFor();
    await button(page, "Table 3").tap();
    await heading(page, "Table 3: Cedar & <b>Elm</b> against EW 2");
    await audit(page);
  });

  test("a dropped file's bad board is named by its line, and its good one is played", async () => {
    const page = await setUp();
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const data = new DataTransfer();
        data.items.add(new File([text], "club.pbn"));
        return data;
      },
      `${LAYDOWN}\n${LAYDOWN.replace("AKQJT98", "AKQJT9Z")}`,
    );
    await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
    await page.getByText("club.pbn: Found 1 board.").waitFor();
    await page.getByText("Line 9:").waitFor();
    await audit(page);
    await button(page, "Start the match").click();
    await page.getByRole("term").getByText("Board 3 (1 of 1)").waitFor();
  });

  test("a condition that is wrong or never met says why, and a sound one is dealt to", async () => {
    const page = await setUp();
    await choose(page, "Condition");
    const condition = page.getByLabel("A condition or script");
    await condition.fill("generate 100\ncondition hcp(south) > 37");
    await button(page, "Start the match").click();
    await heading(page, "No deal was found");
    await page.getByRole("main").getByText("No board could be dealt").waitFor();
    await audit(page);

    await button(page, "Play again").click();
    await condition.fill("hcp(south) == 19 &&\nspads(south) == 6");
    await page.getByText("Line 2, column 1:").waitFor();
    await button(page, "Start the match").click();
    await condition.fill("hcp(south) == 19\nspades(south) == 6");
    await page.getByText("a condition on line 1 and another on line 2").waitFor();
    await condition.fill("hcp(south) == 19 &&\nspades(south) == 6");
    await button(page, "Start the match").click();
    await page.locator("[data-seat=S]").getByText("19 HCP").waitFor();
    const hand = await labelsIn(page, "South's hand");
    expect(hand.filter((card) => card.startsWith("S"))).toHaveLength(6);
    expect(await page.locator("[data-card]").count()).toBe(13);
  });
});
