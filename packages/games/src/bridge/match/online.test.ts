import { expect, test } from "vitest";
import { DRILLS } from "../drills/drills.ts";
import { bridgeOnline } from "./online.ts";
import { matchOptions } from "./options.ts";

const scripted = (script) =>
  matchOptions({ people: ["S"], boards: 4, deals: { kind: "script", script } });

test.each([
  [["N", "S"], "South"],
  [["W", "E"], "East"],
])("with people in %s, a drill for South is dealt for %s", (people, learner) => {
  const seated = bridgeOnline.seated(scripted(DRILLS[0].script("S")), people);
  expect(seated.people.toSorted()).toEqual(people.toSorted());
  expect(seated.deals.script).toContain(`dealer ${learner.toLowerCase()}`);
  expect(bridgeOnline.describe(seated)).toContain(`Drill for ${learner}: Opening 1NT`);
});

test("a lobby is told nothing of a script", () => {
  expect(bridgeOnline.describe(scripted("condition hcp(north) > 20"))).toBe(
    "IMPs, 4 boards. Dealt to a condition. Robots at club strength.",
  );
});
