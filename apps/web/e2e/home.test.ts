import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { button, expectStored, goTo, hasBrowser, PHONE, useSite } from "./site.ts";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const SAVE = read("packages/games/src/keys/fixtures/wander.save.json");
const rows = (page) => page.locator(".saved-game");

async function drop(page, name, text) {
  await button(page, "Open a file").waitFor();
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, text],
  );
}

describe.skipIf(!hasBrowser)("the home page", () => {
  const visit = useSite();

  test("opens a dropped file of any kind in its place, whatever its name", async () => {
    const page = await visit();
    const files = [
      [SAVE, () => page.locator(".keys-board")],
      [
        read("apps/cli/e2e/fixtures/six.pbn"),
        () => page.getByRole("heading", { name: "file.txt" }),
      ],
      [read("packages/games/worlds/cloak.yaml"), () => page.getByLabel("Command")],
      ["condition hcp(south) >= 15", () => page.getByText("The condition is sound.")],
      ["Dear Sir,", () => page.getByText("file.txt is no file that Parlor reads")],
    ];
    for (const [text, sign] of files) {
      await drop(page, "file.txt", text);
      await sign().waitFor();
      await page.evaluate("location.hash = '#/'");
    }
  });

  test("lists a save once however often it is opened, and follows other tabs", async () => {
    const page = await visit();
    const other = await page.context().newPage();
    await other.goto(page.url());
    for (const name of ["one.json", "two.json"]) {
      await drop(page, name, SAVE);
      await page.locator(".keys-board").waitFor();
      await goTo(page, "#/");
    }
    await rows(other).waitFor();
    await rows(page).waitFor();
    await button(page, /^Delete/).click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await other.getByText("None yet").waitFor();
  });

  test("says so if a game to export has gone", async () => {
    const page = await visit();
    await drop(page, "one.json", SAVE);
    await page.locator(".keys-board").waitFor();
    await goTo(page, "#/");
    await rows(page).waitFor();
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("parlor").onsuccess = ({ target: { result } }) => {
            result.transaction("saves", "readwrite").objectStore("saves").clear().onsuccess = () =>
              resolve(null);
          };
        }),
    );
    await button(page, /^Export/).click();
    await page.getByText("that game has been deleted").waitFor();
    await page.getByText("None yet").waitFor();
  });
});

describe.skipIf(!hasBrowser)("a seed", () => {
  const visit = useSite();

  test("is used in lower case, shown in play and in the list, and kept by New", async () => {
    const page = await visit("#/trail", PHONE);
    await page.getByText("For teachers").click();
    const box = page.getByLabel("Seed");
    expect(await box.getAttribute("autocapitalize")).toBe("none");
    await box.pressSequentially(" Tuesday ");
    await box.blur();
    expect(await box.inputValue()).toBe("tuesday");
    await button(page, "Start the journey").click();
    await page.getByText("Seed: tuesday").waitFor();
    await expectStored(page, 0);
    await button(page, "New").click();
    await box.waitFor();
    await page.reload();
    expect(await box.inputValue()).toBe("tuesday");
    await goTo(page, "#/");
    expect(await rows(page).textContent()).toContain("seed tuesday");
  });

  test("that nobody chose is not kept, and typed help speaks of no terminal", async () => {
    const page = await visit("#/trail");
    await page.getByRole("radio", { name: /^1975/ }).click();
    await button(page, "Start the journey").click();
    await page.locator(".teletype input").fill("help");
    await page.keyboard.press("Enter");
    await page.getByText("undo: take back your last decision", { exact: true }).waitFor();
    expect(await page.locator(".notices").textContent()).not.toContain("FILE");
    await button(page, "New").click();
    expect(await page.getByLabel("Seed").inputValue()).toBe("");
  });
});
