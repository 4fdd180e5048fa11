import { describe, expect, test } from "vitest";
import {
  button,
  DESKTOP,
  expectAccessible,
  expectStored,
  hasBrowser,
  PHONE,
  useSite,
} from "./site.ts";

const promptOf = (page) => page.evaluate("document.querySelector('[data-prompt]')?.dataset.prompt");

async function start(page, { edition = "Modern", seed, isUntimed = false }) {
  await page.getByRole("radio", { name: edition }).check();
  await page.getByLabel("Untimed shots").setChecked(isUntimed);
  await page.getByText("the same luck").click();
  await page.getByLabel("Seed").fill(seed);
  await button(page, "Start the journey").click();
}

async function setOut(page, seed, isUntimed = false) {
  await start(page, { seed, isUntimed });
  await button(page, "No").click();
  await page.getByLabel("Wagon leader").fill("<i>Ada</i>");
  await button(page, "Go to the store").click();
  await button(page, "Ask the guide").click();
  await page.getByText("$90 left").waitFor();
  await button(page, "Buy and set out").click();
  await button(page, "Hunt").waitFor();
}

describe.skipIf(!hasBrowser)("the trail", () => {
  const visit = useSite();

  test("a family reaches Oregon by touch on a phone", async () => {
    const page = await visit("#/trail", PHONE);
    await setOut(page, "west");
    const checked = new Set();
    for (let id = await promptOf(page); id; id = await promptOf(page)) {
      if (!checked.has(id)) await expectAccessible(page);
      checked.add(id);
      if (id.startsWith("shot_")) {
        // Taps this quick, on one spot, would rightly be taken for double taps.
        await button(page, "Take aim").click();
        for (const letter of "BANG") await button(page, new RegExp(`^${letter}$`)).tap();
      } else {
        const food = Number(
          (await page.locator(".trail-ledger strong").first().textContent()).slice(1),
        );
        const name =
          id.startsWith("action_") && food < 130 ? "Hunt" : /Press on|Attack|moderately|Yes/;
        await button(page, name).click();
      }
    }
    expect(await page.locator(".certificate").textContent()).toMatch(
      /Home in Oregon<i>Ada<\/i>, Amos.*Score[\d,]+/,
    );
    await expectAccessible(page);
  });

  test("the store keeps a live budget, cannot overspend, and is undone whole", async () => {
    const page = await visit("#/trail", { ...DESKTOP, colorScheme: "dark" });
    await button(page, "Start the journey").waitFor();
    await expectAccessible(page);
    await start(page, { seed: "s" });
    await button(page, "No").click();
    await button(page, "Go to the store").click();
    await page.getByRole("slider", { name: "Food" }).fill("350");
    await page.getByText("$150 left").waitFor();
    await page.getByLabel("Dollars for clothing").fill("999");
    expect(await page.getByLabel("Dollars for clothing").inputValue()).toBe("150");
    await expectAccessible(page);
    await button(page, "Buy and set out").click();
    await page.getByRole("dialog").getByText("no ammunition, no supplies").waitFor();
    await button(page, "Set out anyway").click();
    await button(page, "Press on").waitFor();
    await button(page, "Undo").click();
    expect(await page.getByLabel("Dollars for food").inputValue()).toBe("350");
    await button(page, "Redo").click();
    await expect.poll(() => promptOf(page)).toBe("action_trail");
  });

  test("a shot can be typed, and a reload resumes the game", async () => {
    const page = await visit("#/trail");
    await setOut(page, "s");
    await page.keyboard.press("1");
    await button(page, "Take aim").waitFor();
    await page.keyboard.press("Enter");
    await page.getByRole("timer").waitFor();
    await page.keyboard.type("bang\n");
    await expectStored(page, 9);
    const story = await page.locator(".trail-stage").textContent();
    await page.reload();
    expect(await page.locator(".trail-stage").textContent()).toBe(story);
    expect(story).toContain("How well");
  });

  test("a double click answers one question, and Enter after a click on Undo is the game's", async () => {
    const page = await visit("#/trail");
    await setOut(page, "s");
    await button(page, "Press on").click();
    await button(page, "Eat well").dispatchEvent("click", { detail: 2 });
    expect(await promptOf(page)).toBe("eat");
    await button(page, "Undo").click();
    await page.keyboard.type("1\n");
    await page.getByRole("timer").waitFor();
  });

  test("a shot runs out after seven seconds", async () => {
    const page = await visit("#/trail");
    await page.clock.install();
    await setOut(page, "s");
    await button(page, "Hunt").click();
    await button(page, "Take aim").click();
    await page.getByRole("timer").waitFor();
    await page.clock.runFor(7500);
    await expect.poll(() => promptOf(page)).toBe("eat");
  });

  test("the 1975 teletype plays to an ending by keyboard", async () => {
    const page = await visit("#/trail");
    await start(page, { edition: "1975", seed: "s", isUntimed: true });
    await page.locator(".teletype-paper").waitFor();
    await page.keyboard.type("n\n$200\n");
    await page.getByRole("status").getByText("no dollar sign").waitFor();
    await page.keyboard.type("199\n200\n30\n5\n0\n0\n");
    await expectAccessible(page);
    for (let id = await promptOf(page); id; id = await promptOf(page)) {
      const answers = { eat: "1", action_trail: "2", action_fort: "3", tactic: "3" };
      await page.keyboard.type(id.startsWith("shot_") ? "\n" : `${answers[id] ?? "n"}\n`);
    }
    expect(await page.locator(".teletype-paper").innerText()).toMatch(
      /UNDER \$200.*AN AUNT.*WELCOMING COMMITTEE/s,
    );
  });
});
