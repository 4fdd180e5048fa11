import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasTmux, terminal } from "../../../cli/e2e/tmux.ts";
import { serve } from "../../../server/e2e/serve.ts";
import { DESKTOP, expectAccessible, hasBrowser, useBrowser } from "../site.ts";
import { exactly, giveName, SMALL, see, sit } from "./people.ts";

/** North deals, and each player holds a whole suit. */
const SUITED = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432";

describe.runIf(hasBrowser && hasTmux)("bridge between browsers and a terminal", () => {
  const visit = useBrowser();

  test("four people bid, alert, play, claim and review a board", async () => {
    const [server, west] = await Promise.all([serve(), terminal()]);
    west.enter(
      `parlor bridge '${SUITED}' --seat WNES --scoring rubber --name Di --online '${server.hostLink}'`,
    );
    await west.shows("North: free");
    const [link] = /http:\S+room\S+/.exec(west.screen());
    async function join(name, seat, device) {
      const page = await visit(link, device);
      await giveName(page, name);
      await (seat === "South" ? exactly(page, "Sit: South").click() : sit(page, seat));
      return page;
    }
    const north = await join("Ada", "North", DESKTOP);
    const east = await join("<b>Bo</b>", "East", SMALL);
    const south = await join("Cy", "South", DESKTOP);

    const spectator = await visit(link, SMALL);
    await giveName(spectator, "Eve");
    await see(spectator, "Waiting for Ada to call…");
    expect(await spectator.locator(".bidding-box").or(exactly(spectator, "Claim")).count()).toBe(0);
    await spectator.close();

    await exactly(north, "1 spade").click();
    await exactly(north, "Alert").click();
    await north.getByLabel("What it means").fill("Rather long");
    await exactly(north, "Tell the opponents").click();
    await see(east, "Ada says: Rather long");
    await west.shows("Ada, on North's 1♠: Rather long");
    await see(south, "Waiting for <b>Bo</b> to call…");
    expect(await south.content()).not.toContain("Rather long");
    expect(await south.locator(".bridge-commentary").textContent()).toContain("bids 1 spade:");
    await exactly(east, "Pass").click();
    await exactly(south, "Pass").click();
    await west.shows("Your call, West?");
    west.enter("p");

    await east.locator('[data-card="HA"] button').press("Enter");
    await exactly(north, "2 of diamonds").press("Enter");
    await see(south, "You are dummy. Waiting for Di to play…");
    await west.shows("Your card, West?");
    west.enter("c2");
    await see(north, "Your card, North?");
    await exactly(north, "Claim").click();
    await exactly(north, "Claim 13").click();
    await see(east, /North's claim would make it 1.*\+6 by North/);
    expect(await east.locator('[data-seat="N"] [data-card]').count()).toBe(13);
    expect(await south.locator('[data-seat="N"] [data-card]').count()).toBe(0);
    await expectAccessible(east);
    await exactly(east, "Agree").click();
    await west.shows(/claim would make it.*\[Contest, and play on\] +Agree/s);
    west.press("Right", "Enter");

    // Those who are asked last can read the review, and say so first.
    await west.shows("[Finish]");
    west.enter("");
    await west.shows("Waiting for Ada to go on…");
    await exactly(south, "Finish").click();
    const [download] = await Promise.all([
      east.waitForEvent("download"),
      exactly(east, "PBN").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain('[West "Di"]');
    await exactly(north, "Finish").click();
    await see(north, "Waiting for <b>Bo</b> to go on…");
    await exactly(east, "Finish").click();
    await see(south, "Final result");
    await west.shows("You lose");
  });
});
