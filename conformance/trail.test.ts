import { expect, test } from "vitest";
import { expectToReplay, readTraces } from "../packages/games/src/trail/testing/replay-trace.ts";
import { hasReference, referencePath } from "./reference.ts";

test.skipIf(!hasReference)("all 400 games recorded from the 1975 program replay exactly", () => {
  const traces = readTraces(referencePath("trail", "traces.jsonl"));
  expect(traces).toHaveLength(400);
  for (const trace of traces) expect(() => expectToReplay(trace), trace.id).not.toThrow();
});
