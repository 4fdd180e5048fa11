import { pickUp, seeded } from "@parlor/core";
import { STATE_CODES, STATES } from "@parlor/core/election";
import { questionAbout } from "@parlor/core/election/internal";
import { expect, test } from "vitest";
import { askQuestion, nameAnswer } from "./card-words.ts";

// States that meet on a map, though not on land or along a river.
const OPEN_WATER = ["NY RI", "IL MI", "MI MN"];
const CORNERS = ["AZ CO", "NM UT"];
const DRAWS = 400;

test("every question that can be asked has one right answer, as it is worded", () => {
  const dice = pickUp(seeded("quiz"));
  for (const state of STATE_CODES) {
    const { neighbours, capital, corners } = STATES[state];
    for (const wanted of ["capital", "neighbour"]) {
      const questions = Array.from({ length: DRAWS }, () => questionAbout(wanted, state, dice));
      const [first] = questions;
      const words = askQuestion(first);
      const meets = (pairs, other) => pairs.includes([state, other].sort().join(" "));
      const isRight = (other) =>
        first.kind === "capital"
          ? nameAnswer(first, other) === capital
          : neighbours.includes(other) ||
            meets(CORNERS, other) ||
            (meets(OPEN_WATER, other) && !words.includes("on land or along a river"));
      expect(questions.filter(({ choices }) => choices.filter(isRight).length !== 1)).toEqual([]);

      // The draws have met every wrong answer that this question can have.
      const offered = new Set(questions.flatMap(({ choices }) => choices));
      const never = ["DC", ...(first.kind === "capital" ? [] : [state, ...corners])];
      expect(STATE_CODES.filter((code) => !offered.has(code) && !never.includes(code))).toEqual([]);
    }
  }
});
