import { expect, test } from "vitest";
import { expectToReplay, readTraces } from "./testing/replay-trace.ts";

// Games recorded from the 1975 program, chosen to cover every prompt, notice and ending.
const traces = readTraces(new URL("./fixtures/traces.jsonl", import.meta.url));

test.each(traces)("$id replays exactly", expectToReplay);

test("the recorded games reach all ten endings", () => {
  expect(new Set(traces.map(({ end }) => end.outcome)).size).toBe(10);
});
