import { expect } from "vitest";
import { button } from "./site.ts";

export const WORKBENCH = "#/adventure/workbench";

/** Dropping the coin down the well is a dead end. */
export const WELL = `title: The Well
rooms:
  yard:
    description: Cobbles.
    exits: { north: shop }
  shop:
    description: Shelves.
    exits: { south: yard }
things:
  coin: { in: yard }
rules:
  - { instead: throw coin, if: { has: coin }, say: Plop., remove: coin }
  - { instead: wait, if: { at: shop, has: coin }, say: Sold!, end: won }
`;

export const editor = (page) => page.getByRole("textbox", { name: "The world, in YAML" });
export const expectText = (locator) => expect.poll(() => locator.textContent());
export const expectGame = (page) => expectText(page.locator(".play"));

/** Puts the text in place of all that the editor holds. */
export async function write(page, text) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function writeAndWait(page, text, title = "The Well") {
  await write(page, text);
  await expectText(page.locator(".title-page h2")).toBe(title);
}

export async function command(page, line) {
  await page.getByRole("textbox", { name: "Command" }).fill(line);
  await page.keyboard.press("Enter");
}

export async function draftTitles(page) {
  await button(page, "Drafts").click();
  await page.getByRole("dialog").waitFor();
  const titles = await page.locator(".drafts strong").allTextContents();
  await page.keyboard.press("Escape");
  return titles.sort();
}
