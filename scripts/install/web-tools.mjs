// The site's own tools, so that a project need not install them again.
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../workspace.mjs";

const require = createRequire(join(root, "apps/web/package.json"));

export const vite = await import(pathToFileURL(require.resolve("vite")));
export const { chromium } = require("playwright-core");

/** As a project with no vite settings of its own has it. */
export const settingsFor = (project) => ({ root: project, configFile: false, logLevel: "error" });
