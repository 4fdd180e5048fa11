// Answers the questions of bench/solver.ts in a page. The time is the CPU time of the page's whole
// process, so what V8 spends compiling is counted against us.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium, settingsFor, vite } from "../../scripts/install/web-tools.mjs";
import { root } from "../../scripts/workspace.mjs";

const onPath = ["chromium-headless-shell", "chromium", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = process.env.CHROME_PATH ?? onPath.find(existsSync);
if (!executablePath) throw new Error("There is no Chromium on PATH or in CHROME_PATH.");

const entry = fileURLToPath(new URL("reply.ts", import.meta.url));
const build = { write: false, lib: { entry, formats: ["iife"], name: "bench" } };
const [{ output }] = await vite.build({ ...settingsFor(root), build });

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
const session = await browser.newBrowserCDPSession();
await page.addScriptTag({ content: output[0].code });

async function cpuMilliseconds() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  return 1000 * pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const start = await cpuMilliseconds();
const reply = await page.evaluateHandle("bench.replier()");
for await (const line of createInterface({ input: process.stdin })) {
  const replied = await reply.evaluate((answer, questions) => answer(questions), line.split(";"));
  console.log(JSON.stringify({ ...replied, milliseconds: (await cpuMilliseconds()) - start }));
}
await browser.close();
