import { expect, test } from "vitest";
import { append, emptyLog, entriesAfter, entriesOf, latestOf, withoutLatest } from "./log.ts";

const upTo = (length) => Array.from({ length }, (_, index) => [index]);

test.each([0, 1, 32, 33, 1056, 1057, 40_000])("a log of %i entries keeps their order", (length) => {
  const log = upTo(length).reduce((log, entry) => append(log, entry), emptyLog());
  expect(log.length).toBe(length);
  expect(entriesOf(log)).toEqual(upTo(length));
  expect(latestOf(log)).toEqual(upTo(length).at(-1));
  for (const count of [1, 32, 33, 1024, 1056, length])
    expect(entriesAfter(log, count)).toEqual(upTo(length).slice(count));
});

test("two logs can grow from one", () => {
  const trunk = append(emptyLog(), "a");
  const branches = [append(trunk, "b"), append(trunk, "c"), trunk];
  expect(branches.map(entriesOf)).toEqual([["a", "b"], ["a", "c"], ["a"]]);
});

test("a log gives its entries back, latest first, across its pages", () => {
  let log = upTo(1100).reduce((log, entry) => append(log, entry), emptyLog());
  for (const entry of upTo(1100).reverse()) {
    expect([latestOf(log), log.length]).toEqual([entry, entry[0] + 1]);
    log = withoutLatest(log);
  }
  expect(entriesOf(append(log, "again"))).toEqual(["again"]);
});
