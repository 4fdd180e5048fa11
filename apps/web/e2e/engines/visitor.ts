import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { SITE, serve } from "../server.ts";

function recordFaults() {
  const record = (fault) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`;
  };
  // Firefox can fail a preload of a module that it has. One that is missing fails its import too.
  const recordError = ({ message, target }) =>
    target.rel === "modulepreload" || record(message ?? target.outerHTML);
  addEventListener("error", recordError, true);
  addEventListener("unhandledrejection", ({ reason }) => record(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => record(`Refused ${blockedURI}`));
}

/** WebKit's driver reports no script errors, so a copy of the site records its own. */
function copyWithRecorder(folder) {
  cpSync(SITE, folder, { recursive: true });
  writeFileSync(join(folder, "faults.js"), `(${recordFaults})()`);
  const page = join(folder, "index.html");
  const html = readFileSync(page, "utf8");
  writeFileSync(page, html.replace("<script", '<script src="faults.js"></script>$&'));
  return folder;
}

/** Where a finger would reach the first control of that name, or null if none would. */
function spotOf(name) {
  const controls = document.querySelectorAll("button:enabled, summary, label, input:enabled");
  for (const control of controls) {
    const copy = control.cloneNode(true);
    for (const picture of copy.querySelectorAll("[aria-hidden=true]")) picture.remove();
    const label = control.ariaLabel ?? copy.textContent.trim();
    if (!new RegExp(name).test(label)) continue;
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { left, top, width, height } = control.getBoundingClientRect();
    // Cards overlap, and only a corner of each shows.
    for (const part of [0.5, 0.12]) {
      const [x, y] = [left + width * part, top + height * part].map(Math.round);
      if (control.contains(document.elementFromPoint(x, y))) return { x, y };
    }
  }
  return null;
}

/** The visible text, and the labels of what is drawn. */
function readPage() {
  const labels = [...document.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let text = "";
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (parentElement.checkVisibility()) text += data;
  }
  return [text, ...labels].join("\n");
}

/** How many moves the browser's storage holds of the game on show. */
function countStoredMoves() {
  return new Promise((resolve) => {
    indexedDB.open("parlor").onsuccess = ({ target: { result: database } }) => {
      const key = `moves/${location.hash.split("/")[2]}`;
      const request = database.transaction("saves").objectStore("saves").get(key);
      request.onsuccess = () => resolve(request.result?.moves.length ?? 0);
      database.close();
    };
  });
}

/** Opens the built site in an engine for one test, which any script error fails. */
export async function visitIn(launch) {
  const home = mkdtempSync(join(tmpdir(), "parlor-"));
  onTestFinished(() => rmSync(home, { recursive: true, maxRetries: 10 }));
  const server = await serve(copyWithRecorder(join(home, "site")));
  onTestFinished(() => server.close());
  const browser = await launch(home);
  await browser.open(server.address);
  onTestFinished(async () => {
    expect(await browser.evaluate(() => sessionStorage.faults ?? "")).toBe("");
  });

  const read = () => browser.evaluate(readPage);
  const see = (text) => expect.poll(read).toMatch(text);
  async function click(name) {
    const spot = await browser.evaluate(spotOf, name.source);
    if (spot) await browser.click(spot);
  }
  /** Presses until the effect shows, since the site ignores a press that comes too soon. */
  const pressUntil = (name, look, effect) =>
    vi.waitFor(async () => {
      await click(name);
      await expect.poll(look, { timeout: 700, message: `Pressing ${name}` }).toMatch(effect);
    }, 45_000);
  const readFocus = () =>
    browser.evaluate(() => document.activeElement.labels?.[0]?.textContent ?? "");
  return {
    see,
    type: browser.type,
    reload: browser.reload,
    goTo: (hash) => browser.evaluate((to) => location.assign(to), hash),
    expectStored: (moves) =>
      expect.poll(() => browser.evaluate(countStoredMoves)).toBeGreaterThanOrEqual(moves),
    press: (name, effect) => pressUntil(name, read, effect),
    async fill(name, text) {
      await pressUntil(name, readFocus, name);
      await browser.type(text);
    },
  };
}
