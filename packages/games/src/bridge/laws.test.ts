import { expect, test } from "vitest";
import { checkLaws } from "../laws/index.ts";
import { boardTrial } from "./testing/trial.ts";

test("one board keeps the laws", () => {
  expect(() => checkLaws(boardTrial, 40)).not.toThrow();
});
