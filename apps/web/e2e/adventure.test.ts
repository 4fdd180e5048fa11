import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeGame } from "../../../packages/parsers/src/adventure/scott/testing/write-game.ts";
import { audit, expectFocusShown, press } from "./access.ts";
import { button, DESKTOP, expectStored, hasBrowser, PHONE, useSite } from "./site.ts";

const TINY = new URL(
  "../../../packages/games/src/adventure/scott/fixtures/tiny.dat",
  import.meta.url,
);

const TWO_KEYS = `
title: Keys
rooms:
  hall:
    name: Hall
    description: A mirror hangs here.
    exits: { north: attic }
  attic:
    description: Dust.
    exits: { south: hall }
things:
  brass key: { in: hall }
  iron key: { in: hall }
hints:
  - nudges: [Look down., Take a key.]
rules:
  - { instead: wait, if: { at: attic, has: iron key }, end: won }
`;

const exactly = (page, name) => page.getByRole("button", { name, exact: true });
const commandLine = (page) => page.getByRole("textbox", { name: "Command" });
const expectText = (locator) => expect.poll(() => locator.textContent());
const expectLatest = (page) => expectText(page.locator(".exchange").last());
const expectRooms = (page) => expect.poll(() => page.locator(".map-room title").allTextContents());

async function enter(page, ...lines) {
  await commandLine(page).waitFor();
  for (const line of lines) {
    await page.keyboard.type(line);
    await page.keyboard.press("Enter");
  }
}

async function drop(page, name, text) {
  await button(page, "Choose a file").waitFor();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
}

/** Waits until storage holds an open question, which no count of moves would show. */
function expectQuestionStored(page) {
  const readQuestions = () =>
    new Promise((resolve) => {
      indexedDB.open("parlor").onsuccess = ({ target: { result: database } }) => {
        const request = database.transaction("saves").objectStore("saves").getAll();
        request.onsuccess = () =>
          resolve(request.result.map(({ dialogue }) => dialogue?.open?.kind));
        database.close();
      };
    });
  return expect.poll(() => page.evaluate(readQuestions)).toContain("which");
}

describe.skipIf(!hasBrowser)("text adventures", () => {
  const visit = useSite();

  test("Cloak of Darkness is won by typing, and its ending can be taken back", async () => {
    const page = await visit("#/adventure", { ...DESKTOP, colorScheme: "dark" });
    await button(page, "Cloak of Darkness").waitFor();
    await audit(page);
    await press(page, button(page, "Cloak of Darkness"));
    await expectRooms(page).toEqual(["Foyer of the Opera House"]);
    expect(await page.locator(".map-stub").count()).toBe(2);

    await enter(page, "w", "hang cloak on hook", "e. s");
    await expectRooms(page).toEqual(["Foyer of the Opera House", "Cloakroom", "Foyer Bar"]);
    await audit(page);
    await enter(page, "read message");
    await page.locator(".finis[data-result=won]").waitFor();
    await expectText(page.locator(".status-line")).toContain("Score 2/2");
    await expectFocusShown(page);
    await audit(page);

    await press(page, button(page, "Take back the last move"));
    await expectText(page.locator(".status-line")).toContain("Score 1/2");
    await enter(page, "read message");
    await press(page, button(page, "Play again"));
    await expectRooms(page).toEqual(["Foyer of the Opera House"]);
    expect(await page.locator(".exchange").count()).toBe(1);
  });

  test("the cave is won by tapping on a phone, and the keyboard stays down", async () => {
    const page = await visit("#/adventure", PHONE);
    await button(page, "The Cave").tap();
    await page.evaluate("addEventListener('focusin', (e) => { self.typed ||= e.target.form })");
    for (const name of ["N: north", "Map", "crystal", "Take", "S: south"]) {
      await exactly(page, name).tap();
      if (["Map", "crystal"].includes(name)) await audit(page);
    }
    await page.locator(".finis[data-result=won]").waitFor();
    await expectRooms(page).toEqual(["Cave Mouth", "Cavern"]);
    expect(await page.evaluate("Boolean(self.typed)")).toBe(false);
  });

  test("the smallest phone has full targets, room to read beside the map, and no stale thing", async () => {
    const page = await visit("#/adventure", { ...PHONE, viewport: { width: 320, height: 568 } });
    await button(page, "Cloak of Darkness").tap();
    await exactly(page, "W: west").tap();
    const sides = await page
      .locator(".play button:visible")
      .evaluateAll((all) => all.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
    await exactly(page, "small brass hook").tap();
    await exactly(page, "Undo").tap();
    await exactly(page, "S: south").tap();
    await expectText(page.locator(".status-line")).toContain("Darkness");
    expect(await page.locator(".things").textContent()).not.toContain("hook");
    await exactly(page, "Map").tap();
    await exactly(page, "N: north").tap();
    await expectText(page.locator(".status-line")).toContain("Foyer");
    expect((await page.locator(".transcript").boundingBox()).height).toBeGreaterThan(180);
  });

  test("undo takes back the words and the map, and a reload resumes", async () => {
    const page = await visit("#/adventure");
    await button(page, "Cloak of Darkness").click();
    await enter(page, "x cloak", "w", "frobnicate");
    await expectLatest(page).toContain("frobnicate");
    await exactly(page, "Undo").click();
    await expectLatest(page).toContain("x cloak");
    await expectRooms(page).toEqual(["Foyer of the Opera House"]);
    await exactly(page, "Redo").click();
    await expectStored(page, 2);
    const story = await page.locator(".transcript").textContent();
    expect(story).toContain("Cloakroom");
    await page.reload();
    await expectText(page.locator(".transcript")).toBe(story);
    await expectRooms(page).toHaveLength(2);
  });

  test("a question outlasts a reload, and a tap answers it", async () => {
    const page = await visit("#/adventure");
    await drop(page, "keys.yaml", TWO_KEYS);
    await enter(page, "take key");
    await expectLatest(page).toMatch(/Which.*brass key.*iron key/);
    await expectQuestionStored(page);
    await page.reload();
    await expectLatest(page).toMatch(/take ….*Which/);
    await exactly(page, "iron key").click();
    await expectText(page.getByRole("group", { name: "Carrying" })).toContain("iron key");
  });

  test("hints grow plainer in the transcript, and each reply is announced once", async () => {
    const page = await visit("#/adventure");
    await drop(page, "keys.yaml", TWO_KEYS);
    await exactly(page, "Hint").click();
    await expectLatest(page).toContain("Look down.");
    await exactly(page, "Hint").click();
    await expectLatest(page).toContain("Take a key.");
    await page.getByRole("log").evaluate((log) => {
      self.heard = [];
      const hear = (changes) =>
        self.heard.push(...changes.flatMap((c) => [...c.addedNodes]).map((n) => n.textContent));
      new MutationObserver(hear).observe(log, { childList: true, subtree: true });
    });
    await enter(page, "take brass key. n");
    await expectLatest(page).toContain("Dust.");
    expect(await page.evaluate("heard")).toEqual([expect.stringMatching(/Taken.*Attic.*Dust/s)]);
  });

  test("a slow hint says so, and presses made meanwhile ask for no more", async () => {
    const page = await visit("#/adventure");
    await drop(page, "keys.yaml", TWO_KEYS);
    await commandLine(page).waitFor();
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.context().route("**/worker*", (route) => held.then(() => route.continue()));
    for (let presses = 0; presses < 3; presses++) await exactly(page, "Hint").click();
    await page.getByText("Working out a hint…").waitFor();
    await enter(page, "n");
    release();
    await expectLatest(page).toContain("Dust.");
    expect(await page.locator(".typed").allTextContents()).toEqual(["You: hint", "You: n"]);
    expect(await page.getByText("Working out a hint…").count()).toBe(0);
  });

  test("the arrows recall lines, and Tab finishes a word and then moves on", async () => {
    const page = await visit("#/adventure");
    await button(page, "Cloak of Darkness").click();
    await enter(page, "look", "i");
    const expectLine = () => expect.poll(() => commandLine(page).inputValue());
    await page.keyboard.type("x vel");
    for (const [key, line] of [
      ["ArrowUp", "i"],
      ["ArrowUp", "look"],
      ["ArrowDown", "i"],
      ["ArrowDown", "x vel"],
      ["Tab", "x velvet "],
    ]) {
      await page.keyboard.press(key);
      await expectLine().toBe(line);
    }
    await page.keyboard.press("Tab");
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Send");

    await exactly(page, "black velvet cloak").press("Enter");
    await expectText(page.locator(":focus")).toBe("Examine");
    await page.keyboard.press("Enter");
    await expectLatest(page).toContain("Fine velvet");
    expect(await page.locator(".things :focus").count()).toBe(1);
  });

  test("a dropped Scott Adams game is played to its end", async () => {
    const page = await visit("#/adventure");
    await drop(page, "tiny.dat", readFileSync(TINY, "latin1"));
    await page.getByRole("heading", { name: "tiny" }).waitFor();
    for (const name of ["N: north", "Iron key", "Take", "E: east"])
      await exactly(page, name).click();
    await expectRooms(page).toHaveLength(3);
    await audit(page);
    await enter(page, "open door", "go door", "get pearl", "d", "w", "s", "drop pearl", "score");
    await page.locator(".finis[data-result=won]").waitFor();
  });

  test("a classic's lines are joined, and an ending of its own shows no count of treasures", async () => {
    const page = await visit("#/adventure");
    const game = writeGame({
      messages: ["The ferry takes\nyou home."],
      actions: [{ on: "TRY", do: [1, 63] }],
    });
    await drop(page, "ferry.dat", game);
    await expectText(page.locator(".status-line")).toContain("Score 0/1");
    await enter(page, "try");
    await expectLatest(page).toContain("The ferry takes you home.");
    expect(await page.locator(".status-line").textContent()).not.toContain("Score");
  });

  test("a broken file has all its problems listed, and a huge one is refused", async () => {
    const page = await visit("#/adventure", PHONE);
    const broken = TWO_KEYS.replace("north: attic", "north: atic").replace("in: hall", "in: hal");
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Choose a file").press("Enter");
    await (await chooser).setFiles({
      name: "broken.yaml",
      mimeType: "text/plain",
      buffer: Buffer.from(broken),
    });
    await expectText(page.locator(":focus")).toBe("broken.yaml cannot be opened");
    expect(await page.locator(".problems li").allTextContents()).toEqual([
      expect.stringMatching(/^Line 7, column 21 .*atic.*attic/),
      expect.stringMatching(/^Line 12, column 20 .*hal.*hall/),
    ]);
    await audit(page);
    await drop(page, "huge.dat", " ".repeat(17 * 2 ** 20));
    await expectText(page.locator(".problems")).toMatch(/huge.dat.*larger than 8 MB/);
  });

  test("a long game keeps only its latest pages and nearest rooms on the page", async () => {
    const rooms = Array.from(
      { length: 601 },
      (_, n) => `  r${n}: { description: Road., exits: { east: r${(n + 1) % 601} } }`,
    );
    const page = await visit("#/adventure");
    await drop(page, "road.yaml", `rooms:\n${rooms.join("\n")}`);
    await commandLine(page).fill("e. ".repeat(600));
    await page.keyboard.press("Enter");
    await expectStored(page, 600);
    await page.reload();
    await expectText(page.locator(".map-room.here title")).toBe("R600");
    expect(await page.locator(".map-room").count()).toBeLessThan(20);
    expect(await page.locator(".exchange").count()).toBe(100);
    await audit(page);
    await button(page, "Earlier pages").click();
    await expect.poll(() => page.locator(".exchange").count()).toBe(200);
  });
});
