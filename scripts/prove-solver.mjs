// Every check of the solver's answers, where CI runs only a sample. It takes about a quarter of an
// hour, and needs PARLOR_REFERENCE, g++, Debian's libdds-dev and Chromium.
import { build, tool } from "./workspace.mjs";

if (!process.env.PARLOR_REFERENCE)
  throw new Error("Set PARLOR_REFERENCE to the folder with DDS's lists.");
Object.assign(process.env, {
  PARLOR_EVERY_DEAL: "1",
  PARLOR_ROUNDS: "20",
  PARLOR_DEALS: "2000",
  PARLOR_SEED: "fresh",
});
build();
tool("vitest", "run", "packages/solver", "conformance/solver");
tool("tsx", "bench/solver.ts");
