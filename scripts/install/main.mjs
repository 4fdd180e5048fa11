// Installs Parlor outside the checkout in each way that it is offered, and uses each install.
// The git install takes the last commit, not the working tree. Name installs to try only those.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, root } from "../workspace.mjs";
import { proveCommand } from "./command.mjs";
import {
  proveExamples,
  proveImports,
  proveLicences,
  provePrivacy,
  proveTypes,
} from "./library.mjs";
import { installPackages, provePublintPasses } from "./packages.mjs";
import { provePage } from "./page.mjs";
import { emptyProject, npm, scratch } from "./scratch.mjs";
import { proveScoringIsLight } from "./weight.mjs";

function proveLibrary(project) {
  proveImports(project, "parlor");
  proveTypes(project, "parlor", "es2023");
  provePrivacy(project);
  proveLicences(project);
}

const INSTALLS = {
  async git() {
    const prefix = join(scratch, "global");
    await npm(scratch, "install", "--global", "--prefix", prefix, `git+${pathToFileURL(root)}`);
    await proveCommand(join(prefix, "bin/parlor"));
    proveLibrary(join(prefix, "lib"));
  },

  async tarball() {
    const packed = await npm(root, "pack", "--pack-destination", scratch);
    const tarball = join(scratch, packed.trim().split("\n").at(-1));
    await provePublintPasses(tarball);
    const project = emptyProject("tarball");
    await npm(project, "install", tarball);
    await proveCommand(join(project, "node_modules/.bin/parlor"));
    proveLibrary(project);
    proveExamples(project, "parlor");
    await proveScoringIsLight(project);
    await provePage(project);
  },

  async packages() {
    const project = emptyProject("packages");
    await installPackages(project);
    proveImports(project, "@parlor");
    // valibot's declarations mention File and Blob.
    proveTypes(project, "@parlor", "es2023,dom");
    proveExamples(project, "@parlor");
  },
};

async function prove(names) {
  for (const name of names) {
    await INSTALLS[name]();
    console.log(`Installed from ${name}: it works (${Math.round(process.uptime())} s).`);
  }
}

const named = process.argv.slice(2);
const wanted = named.length > 0 ? named : Object.keys(INSTALLS);
if (!wanted.every((name) => Object.hasOwn(INSTALLS, name))) {
  console.error(`The installs are ${Object.keys(INSTALLS).join(", ")}.`);
  process.exit(2);
}

build();
// The git install builds everything afresh, mostly on one core, so the rest goes on beside it.
const isGit = (name) => name === "git";
const lanes = [wanted.filter(isGit), wanted.filter((name) => !isGit(name))];
for (const { status, reason } of await Promise.allSettled(lanes.map(prove))) {
  if (status === "fulfilled") continue;
  console.error(reason);
  process.exitCode = 1;
}
