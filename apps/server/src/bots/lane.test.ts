import { expect, test } from "vitest";
import { Lane } from "./lane.ts";

test("jobs wait in turn, but one that any of its rooms has come to wait for goes first", async () => {
  const lane = new Lane(1);
  const order = [];
  let awaited = null;
  const jobs = [..."abcde"].map((key) =>
    lane.run(
      key,
      async () => order.push(key),
      () => key === awaited,
    ),
  );
  awaited = "d";
  lane.share("e", () => true);
  await Promise.all(jobs);
  expect(order.join("")).toBe("adebc");
});
