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
    await page.getByLabel("Discards").selectOption("lavinthal");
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
    expect(await card.innerText()).toMatch(
      /^<b>Club<\/b> & pub.*12-14 HCP.*Lavinthal discards.*Against notrump/s,
    );
  });

  test("two tabs edit one card, and neither loses the other's changes", async () => {
    const page = await visit("#/bridge/card");
    await page.getByLabel("Splinters").check();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel("Gerber").uncheck();
    await expect.poll(() => page.getByLabel("Gerber").isChecked()).toBe(false);
    expect(await page.getByLabel("Splinters").isChecked()).toBe(true);
  });

  test("a shared board's link carries the cards that explain its calls", async () => {
    const board = `[Dealer "S"]
[Deal "S:A32.K54.KQ76.J98 QJT.QJT9.JT9.T76 K654.A32.A32.AKQ 987.876.854.5432"]
[Auction "S"]
1NT Pass 3NT AP`;
    const page = await visit(`#/bridge/analysis/${encodeURIComponent(board)}`);
    await page.getByLabel("North-South's card").selectOption("Standard English Acol");
    await button(page, "Share").click();
    const { hash } = new URL(
      await page.getByRole("textbox", { name: "Link to this page" }).inputValue(),
    );
    const friend = await visit(hash);
    expect(await friend.locator(".study-meanings").innerText()).toContain("12-14 HCP");
    await goTo(friend, hash.slice(0, -9));
    await friend.getByText("cards in this link are damaged").waitFor();
    expect(await friend.locator(".study-meanings").innerText()).toContain("15-17 HCP");
  });
});
