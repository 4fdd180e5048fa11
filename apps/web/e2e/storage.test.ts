import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { button, goTo, hasBrowser, useSite } from "./site.ts";

const SETUP = { formatVersion: 1, game: "keys", rulesVersion: 1, options: {}, seed: "old" };
const go = (direction) => ({ kind: "go", direction });
const pacing = (length) => Array.from({ length }, (_, at) => go(at % 2 ? "left" : "right"));

/** Puts records in, and gives all that there are. The connection stays open, like another tab's. */
const exchange = (page, records = {}) =>
  page.evaluate(
    (records) =>
      new Promise((resolve) => {
        indexedDB.open("parlor", 1).onsuccess = ({ target: { result: database } }) => {
          const saves = database.transaction("saves", "readwrite").objectStore("saves");
          for (const [key, value] of Object.entries(records)) saves.put(value, key);
          const [keys, values] = [saves.getAllKeys(), saves.getAll()];
          saves.transaction.oncomplete = () =>
            resolve(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
        };
      }),
    records,
  );

function notePuts() {
  const { put } = IDBObjectStore.prototype;
  window.puts = [];
  IDBObjectStore.prototype.put = function (value, key) {
    puts.push(key);
    return put.call(this, value, key);
  };
}

describe.skipIf(!hasBrowser)("a long game in the browser's storage", () => {
  const visit = useSite();

  /** Opens a game that is stored as the first release stored it: three records, all moves in one. */
  async function openOld(moves, undone) {
    const page = await visit();
    await page.getByText("None yet").waitFor();
    await exchange(page, {
      "card/7": { id: "7", revision: 1, game: "keys", summary: "Old", isOver: false, savedAt: 1 },
      "setup/7": SETUP,
      "moves/7": { moves, undone, dialogue: undefined },
    });
    await goTo(page, "#/keys/7");
    await page.evaluate(notePuts);
    let revision = 1;
    /** Gives the keys that were written. */
    async function press(name) {
      await button(page, name).click();
      revision += 1;
      await expect.poll(async () => (await exchange(page))["card/7"].revision).toBe(revision);
      return page.evaluate("puts.splice(0)");
    }
    return { page, press };
  }

  async function reloadAndExport(page) {
    await page.reload();
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
    return JSON.parse(readFileSync(await file.path(), "utf8"));
  }

  test("opens whole, writes only what has changed, and is deleted whole", async () => {
    const { page, press } = await openOld(pacing(3000), [go("up")]);
    await press("Redo");
    expect(await press("Go down")).toEqual(["moves/7", "card/7"]);
    const latest = (await exchange(page))["moves/7"];
    expect(latest.moves).toHaveLength(3002 - 2048);
    // A tab of the first release reads only this record, and must not take it for the whole game.
    expect(latest.formatVersion).toBeGreaterThan(1);
    const moves = [...pacing(3000), go("up"), go("down")];
    expect(await reloadAndExport(page)).toEqual({ ...SETUP, moves, undone: [] });

    await goTo(page, "#/");
    await button(page, "Delete").click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await expect.poll(() => exchange(page)).toEqual({});
  });

  test("goes back to three records when undo makes it short", async () => {
    const { page, press } = await openOld(pacing(1056), []);
    expect(await press("Go up")).toHaveLength(4);
    await press("Undo");
    const records = await exchange(page);
    expect(Object.keys(records)).toEqual(["card/7", "moves/7", "setup/7"]);
    expect(records["moves/7"]).toEqual({ moves: pacing(1056), undone: [go("up")] });
    await press("Go down");
    expect((await reloadAndExport(page)).moves).toEqual([...pacing(1056), go("down")]);
  });
});
