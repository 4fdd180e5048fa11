import { expect, onTestFinished, test, vi } from "vitest";
import { watchForRepeats } from "./repeats.ts";

function heardOf(times) {
  const now = vi.spyOn(performance, "now");
  onTestFinished(() => now.mockRestore());
  const isRepeat = watchForRepeats();
  return times.filter((time) => {
    now.mockReturnValue(time);
    return !isRepeat("enter");
  });
}

test("a held Enter is heard once", () => {
  const repeats = Array.from({ length: 50 }, (_, at) => 660 + at * 90);
  expect(heardOf([0, ...repeats])).toEqual([0]);
});

test("whoever presses Enter again and again is not shut out", () => {
  expect(heardOf([0, 500, 1000, 1500, 2000])).toEqual([0, 1000, 2000]);
});
