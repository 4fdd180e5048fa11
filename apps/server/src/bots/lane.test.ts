import { expect, test } from "vitest";
import { Lane } from "./lane.ts";

test("jobs wait in turn, but one that people have come to wait for goes first", async () => {
  const lane = new Lane(1);
  const order = [];
  let awaited = null;
  const jobs = ["a", "b", "c", "d"].map((name) =>
    lane.run(
      async () => order.push(name),
      () => name === awaited,
    ),
  );
  awaited = "d";
  await Promise.all(jobs);
  expect(order).toEqual(["a", "d", "b", "c"]);
});
