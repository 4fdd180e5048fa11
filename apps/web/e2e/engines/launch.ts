// Playwright drives only its own builds of these engines, so each has its own driver. Both give the
// same few commands, and keep every file in `home`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { expect, onTestFinished } from "vitest";

/** WebKit keeps its own window, which is the size of an iPad on its side. */
const IPAD = { width: 820, height: 1100 };

const find = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const firefox = find("firefox-esr", "firefox");
const webkitDriver = find("WebKitWebDriver");
const xvfb = find("Xvfb");

const environment = (home) => ({
  PATH: process.env.PATH,
  HOME: home,
  TMPDIR: home,
  XDG_RUNTIME_DIR: home,
  LANG: "C.UTF-8",
  // No desktop services are started, which would outlive the test.
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  NO_AT_BRIDGE: "1",
});

async function launchFirefox(home) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    userDataDir: join(home, "profile"),
    env: environment(home),
    defaultViewport: IPAD,
    timeout: 120_000,
    // With no names to look up, Firefox cannot call its makers.
    extraPrefsFirefox: { "network.dns.disabled": true, "ui.prefersReducedMotion": 1 },
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
  };
}

/** WebKitGTK has no headless mode. */
async function startDisplay() {
  const server = spawn(
    xvfb,
    ["-displayfd", "1", "-nolisten", "unix", "-screen", "0", "1280x800x24"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const ended = once(server, "exit");
  onTestFinished(() => server.kill() && ended);
  const [number] = await Promise.race([once(server.stdout, "data"), ended]);
  expect(server.exitCode, "Xvfb did not start").toBe(null);
  return `:${String(number).trim()}`;
}

async function launchWebKit(home) {
  // This is how WebKitGTK is asked for reduced motion.
  const settings = join(home, ".config/gtk-3.0");
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, "settings.ini"), "[Settings]\ngtk-enable-animations=0\n");
  const service = new DriverService.Builder(webkitDriver)
    .setLoopback(true)
    .setEnvironment({
      ...environment(home),
      DISPLAY: await startDisplay(),
      // There is no graphics card, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    })
    .build();
  onTestFinished(() => service.kill());
  const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start())), {});
  await driver.getSession();
  onTestFinished(() => driver.quit());
  return {
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (script, ...values) => driver.executeScript(script, ...values),
    click: ({ x, y }) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
  };
}

export const ENGINES = [
  { name: "Firefox", launch: launchFirefox, isHere: Boolean(firefox), needs: "Firefox" },
  {
    name: "WebKit",
    launch: launchWebKit,
    isHere: Boolean(webkitDriver && xvfb),
    needs: "WebKitWebDriver and Xvfb",
  },
];
