import { describe, expect, test } from "vitest";
import { audit, auditDialog, press } from "./access.ts";
import { button, goTo, hasBrowser, useSite } from "./site.ts";

// Each game's tests audit its own screens as they come to them.
describe.skipIf(!hasBrowser)("the screens that all games share", () => {
  const visit = useSite();

  test("pass axe in both themes, and keep the focus from page to page", async () => {
    const page = await visit();
    await page.getByText("None yet").waitFor();
    await audit(page);
    await press(page, page.getByRole("link", { name: "Keys" }));
    await page.locator(".keys-board").waitFor();
    await press(page, button(page, "Go right"));
    await press(page, button(page, "Hint"));
    await page.getByRole("status").getByText("Any move is as good").waitFor();
    await audit(page);
    await auditDialog(page, button(page, "Help"));

    await press(page, page.getByRole("link", { name: "Home" }));
    await button(page, "Delete A").waitFor();
    await audit(page);
    await press(page, button(page, "Delete A"));
    await audit(page);
    await press(page, page.getByRole("dialog").getByRole("button", { name: "Delete" }));
    await page.getByText("None yet").waitFor();
    expect(await page.locator("main:focus-within").count()).toBe(1);

    await goTo(page, "#/chess");
    await page.getByRole("heading", { name: "No such game" }).waitFor();
    await audit(page);
  });
});
