import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { audit } from "./access.ts";
import {
  command,
  draftTitles,
  editor,
  expectGame,
  expectText,
  WELL,
  WORKBENCH,
  write,
  writeAndWait,
} from "./bench.ts";
import { button, expectStored, goTo, hasBrowser, PHONE, useSite } from "./site.ts";

const TINY = new URL(
  "../../../packages/games/src/adventure/scott/fixtures/tiny.dat",
  import.meta.url,
);

const packed = (text) => gzipSync(text).toString("base64url");

describe.skipIf(!hasBrowser)("the workbench's drafts and links", () => {
  const visit = useSite();

  test("the last key before a reload is kept, and beginning another draft loses none", async () => {
    const page = await visit(WORKBENCH);
    await write(page, "title: Half done\nrooms: [");
    await page.reload();
    await expectText(editor(page)).toContain("rooms: [");
    await page.getByText("The game starts once the world has no mistakes.").waitFor();
    await button(page, "Share").click();
    await expectText(page.getByRole("alert")).toContain("Mend the mistakes first");
    await page.keyboard.press("Escape");

    await button(page, "Drafts").click();
    await button(page, "Cloak of Darkness").click();
    await expectGame(page).toContain("Cloak of Darkness");
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "well.yaml"));
        return transfer;
      },
      WELL.replaceAll("\n", "\r\n"),
    );
    await editor(page).dispatchEvent("drop", { dataTransfer });
    await expectGame(page).toContain("Cobbles.");
    expect(await draftTitles(page)).toEqual(["Cloak of Darkness", "Half done", "The Well"]);

    await button(page, "Drafts").click();
    await button(page, "Delete Cloak").click();
    await audit(page);
    await button(page, "Delete for good?").click();
    await expect.poll(() => page.locator(".drafts li").count()).toBe(2);
    await button(page, /^Half done/).click();
    await expectText(editor(page)).toContain("rooms: [");
  });

  test("a picture is refused and makes no draft, and a classic keeps its name", async () => {
    const page = await visit(WORKBENCH);
    async function open(name, buffer) {
      await button(page, "Drafts").click();
      await page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer });
    }
    await open("map.png", Buffer.from("89504e470d0a1a0a0000000d", "hex"));
    await page.getByText("map.png cannot be opened. It is a picture. Parlor expected").waitFor();
    await open("Tiny.dat", readFileSync(TINY));
    await expectText(page.locator(".title-page h2")).toBe("Tiny");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download").click(),
    ]);
    expect(file.suggestedFilename()).toBe("Tiny.dat");
    expect(await draftTitles(page)).toEqual(["The Lost Kite", "Tiny"]);
  });

  test("two tabs on one draft each keep their own", async () => {
    const page = await visit(WORKBENCH);
    await editor(page).waitFor();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await editor(other).waitFor();
    await writeAndWait(page, WELL);
    await write(other, "title: Another");
    await other.getByText("This draft changed in another tab").waitFor();
    expect(await draftTitles(other)).toEqual(["Another", "The Well"]);
  });

  test("blocked storage is owned up to, and drafts last for the visit", async () => {
    const page = await visit(WORKBENCH);
    await page.addInitScript(
      "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
    );
    await page.reload();
    await writeAndWait(page, WELL);
    await expectText(page.getByRole("alert")).toContain("will not keep the draft");
    await button(page, "Drafts").click();
    await button(page, "The Cave").click();
    await expectGame(page).toContain("The Cave");
    expect(await draftTitles(page)).toEqual(["The Cave", "The Well"]);
  });

  test("a world is downloaded, or shared as a link that plays and opens again", async () => {
    const page = await visit(WORKBENCH);
    await write(page, WELL);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download").click(),
    ]);
    expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8")]).toEqual([
      "the-well.yaml",
      WELL,
    ]);
    await button(page, "Share").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await audit(page);

    const friend = await visit(new URL(link).hash, PHONE);
    await command(friend, "take coin. north. wait");
    await expectGame(friend).toContain("Sold!");
    await button(friend, "Take back the last move").click();
    await expectStored(friend, 2);
    await goTo(friend, new URL(link).hash);
    await friend.getByText("The Well: Shop, 2 turns.").waitFor();
    await audit(friend);
    await friend.getByRole("link", { name: "Go on with it" }).click();
    await expectGame(friend).toContain("Shelves.");
    await button(friend, "Open in the workbench").click();
    await expectText(editor(friend)).toContain("title: The Well");
  });

  test.each([
    ["cut short", () => packed(WELL).slice(0, -6), "cut short"],
    ["altered", () => packed(WELL).replace(/(?<=^.{60}).{4}/, "AAAA"), "damaged"],
    ["no link at all", () => "%%%", "damaged"],
    ["too long", () => "A".repeat(500_001), "too large for a link"],
    [
      "a small link to a vast file",
      () => packed(" ".repeat(2 ** 25)),
      "more than an adventure can",
    ],
    ["a broken world", () => packed("title: Empty"), "has a mistake on line 1"],
  ])("a link that is %s says so", async (_, payload, message) => {
    const page = await visit(`#/adventure/shared/${payload()}`);
    await expectText(page.getByRole("alert")).toContain(message);
  });
});
