import { button } from "../site.ts";

export const SMALL = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...SMALL, viewport: { width: 740, height: 340 } };

export const exactly = (page, name) => page.getByRole("button", { name, exact: true });
export const see = (page, text) => page.getByText(text).first().waitFor();
export const statusIs = (page, text) => page.locator(".room-status").getByText(text).waitFor();

export async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await exactly(page, "Join").click();
  await page.locator(".lobby, .room-game").waitFor();
}

/** From the host link's page to a game's form, set to open a room. */
async function chooseGame(page, title) {
  await button(page, "Go to the games").click();
  await button(page, "Play together").click();
  await page.getByRole("dialog").getByRole("link", { name: title }).click();
}

export async function sit(page, seat) {
  await button(page, `Sit: ${seat}`).click();
  await button(page, `Stand: ${seat}`).waitFor();
}

/** Opens a room for a game with the host link, through its form, and enters it as Ann. */
export async function host(page, title, fillIn) {
  await chooseGame(page, title);
  await fillIn?.();
  await giveName(page, "Ann");
  return page.url();
}

/** Stands between a page and its server's socket, and holds each answer back for a moment. */
export async function slowDown(page, ms) {
  await page.routeWebSocket(/socket\.io/, (near) => {
    near.connectToServer().onMessage((message) => setTimeout(() => near.send(message), ms));
  });
  await page.reload();
}
