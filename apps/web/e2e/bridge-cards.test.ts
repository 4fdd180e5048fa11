import { describe, expect, test } from "vitest";
import { button, expectAccessible, goTo, hasBrowser, PHONE, useSite } from "./site.ts";

describe.skipIf(!hasBrowser)("convention cards", () => {
  const visit = useSite();

  test("a card is edited, remembered, shared and played", async () => {
    const page = await visit("#/bridge/card", PHONE);
    await page.getByLabel("Name").fill("<b>Club</b> & pub");
    await page.getByRole("radio", { name: "2/1" }).check();
    await page.getByLabel("Notrump range").selectOption("12-14");
    await page.getByLabel("Jacoby transfers").uncheck();
    await page.reload();
    expect(await page.getByLabel("Texas transfers").isChecked()).toBe(false);
    await expectAccessible(page);

    await button(page, "Share").click();
    const { hash } = new URL(
      await page.getByLabel("Link to this card", { exact: true }).inputValue(),
    );
    const partner = await visit(hash.slice(0, -12));
    expect(await partner.getByRole("alert").innerText()).toContain("cut short");
    await goTo(partner, hash);
    await button(partner, "Play this card").click();
    await button(partner, "Start the match").click();
    await button(partner, "Systems").click();
    const card = partner.getByRole("article", { name: "Convention card" });
    expect(await card.innerText()).toMatch(/^<b>Club<\/b> & pub.*12-14 HCP/s);
  });
});
