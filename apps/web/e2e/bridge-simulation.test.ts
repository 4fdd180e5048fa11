import { describe, expect, test } from "vitest";
import { audit } from "./access.ts";
import { button, hasBrowser, PHONE, useSite } from "./site.ts";

// West has seven top tricks, so these layouts are solved at once.
const BOARD = `[Deal "N:765.AKQJ.765.765 43.T987.T98.T984 2.654.AKQJ4.AKQJ AKQJT98.32.32.32"]
[Auction "S"]
1NT Pass 3NT AP
[Play "W"]
H3 - - -
*
`;

describe.skipIf(!hasBrowser)("simulation on the analysis page", () => {
  const visit = useSite();

  test("judges a board's lead, stops with what it has, and keeps each question in the address", async () => {
    const page = await visit(`#/bridge/analysis/${encodeURIComponent(BOARD)}`, PHONE);
    const verdict = page.getByRole("region", { name: "Results" }).getByRole("status");
    const expectVerdict = (text) => expect.poll(() => verdict.innerText()).toMatch(text);
    await page.getByRole("link", { name: /West's lead of/ }).click();
    await expect
      .poll(() => page.getByRole("progressbar", { name: "Layouts" }).evaluate((bar) => bar.value))
      .toBeGreaterThan(29);
    await button(page, /Stop|Done/).press("Enter");
    await expectVerdict(/AKQJ1098 is best at IMPs.*an inferior lead, and it cost/s);
    await page.getByRole("row", { name: /32 led/ }).waitFor();
    await audit(page);

    await page.getByRole("radio", { name: "Matchpoints" }).check();
    await page.getByLabel("What else you know").fill("hcp(south) < 10");
    await button(page, "Simulate").click();
    await expect
      .poll(() => page.getByRole("alert").innerText())
      .toMatch(/No layout fits both.*South's 1NT/);
    await page.goBack();
    await expectVerdict(/is best at matchpoints/);
  });
});
