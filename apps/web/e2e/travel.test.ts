import { readFileSync, writeFileSync } from "node:fs";
import { CATALOGUE } from "@parlor/games";
import { describe, expect, test } from "vitest";
import { OUTFITTING, sandbox } from "../../cli/e2e/parlor.ts";
import { button, hasBrowser, useSite } from "./site.ts";

const FLAT = "N:AK32.K54.Q76.J98 QJT.QJT9.JT9.T76 654.A32.AK32.AKQ 987.876.854.5432";

/** How each game begins, and the lines that lead into the middle of it. */
const JOURNEYS = {
  // West has led, so these leave the first trick one card short.
  bridge: [[FLAT, "--seat", "all", "--contract", "3NT"], "h7", "hk", "h9"],
  trail: [[], ...OUTFITTING, "2"],
  election: [["--rival", "easy"], "pool party", "the mullet"],
  adventure: [["cloak"], "west", "hang cloak on hook"],
  keys: [[], "next", "up"],
};

const saveIn = (file) => JSON.parse(readFileSync(file, "utf8"));
const open = (page, file) => page.locator("[type=file]").setInputFiles(file);
const tool = (page, name) => button(page.getByRole("navigation", { name: "Game" }), name);

async function download(page, file) {
  const [started] = await Promise.all([page.waitForEvent("download"), tool(page, "Save").click()]);
  await started.saveAs(file);
}

describe.skipIf(!hasBrowser)("a save", () => {
  const visit = useSite();

  test.each(CATALOGUE.map(({ id }) => id))("of %s goes to the browser and back", async (id) => {
    const { records, path } = sandbox();
    const [flags, ...lines] = JOURNEYS[id];
    const played = records([id, ...flags, "--seed", "s", "--save", "out.json"], lines);
    expect(played.filter(({ refusal }) => refusal)).toEqual([]);
    const page = await visit();
    await open(page, path("out.json"));
    // A first visit to the election opens its tutorial.
    if (id === "election") await button(page, "Skip").click();
    await download(page, path("same.json"));
    expect(saveIn(path("same.json"))).toEqual(saveIn(path("out.json")));

    // What is done in the browser comes back too.
    await tool(page, "Undo").click();
    await download(page, path("back.json"));
    const views = records(["resume", "back.json"], ["redo"]).map(({ view }) => view);
    expect(views).toEqual(played.slice(-2).map(({ view }) => view));
  });

  test("that is damaged or too new is refused by both, and left as it was", async () => {
    const { run, path } = sandbox();
    run(["keys", "--save", "game.json"], "next\n");
    const good = readFileSync(path("game.json"), "utf8");
    const page = await visit();
    for (const [text, reason] of [
      [good.slice(0, -9), "damaged, or not a Parlor save"],
      [good.replace('"next"', '"sideways"'), "damaged: in move 1"],
      [good.replace('"formatVersion": 1', '"formatVersion": 2'), "newer Parlor (save format 2)"],
      [good.replace('"rulesVersion": 1', '"rulesVersion": 9'), "newer Parlor (rules version 9)"],
      [good.replace('"keys"', '"chess"'), 'no game called "chess"'],
    ]) {
      writeFileSync(path("game.json"), text);
      await open(page, path("game.json"));
      await page.getByRole("alert").getByText(reason).waitFor();
      expect(run(["resume", "game.json"], "next\n")).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(reason),
      });
      expect(readFileSync(path("game.json"), "utf8")).toBe(text);
    }
    await page.reload();
    await page.getByText("None yet").waitFor();
  });
});
