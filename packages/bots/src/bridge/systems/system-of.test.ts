import { pickUp, seeded } from "@parlor/core";
import { STANDARD_CARDS } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { CONTRACTS } from "../bidding/agreements/contracts.ts";
import { REPLIES } from "../bidding/agreements/replies.ts";
import { UNKNOWN_CALLS } from "../bidding/agreements/unknown-calls.ts";
import { patternOf } from "../bidding/notation/auction-patterns.ts";
import { bindingsOf, lettersIn, suitFor, UNBOUND } from "../bidding/notation/suit-variables.ts";
import { readSection } from "../bidding/rule-forms.ts";
import { randomCard, VARIED_CARDS } from "../testing/cards.ts";
import { chaptersOf } from "./convention.ts";
import { systemOf } from "./system-of.ts";

const dice = pickUp(seeded("cards"));
const CARDS = [...VARIED_CARDS, ...Array.from({ length: 100 }, () => randomCard(dice))];

test("the conventions of every card fit together", () => {
  for (const card of CARDS) expect(systemOf(card).chapters.length).toBeGreaterThan(20);
});

test("every rule can be read", () => {
  const CALL = /^(?:P|XX?|(?:[1-7_?]|\^+)(?:NT|[SHDCxyzw]|o?[Mm]))$/;
  const CALL_MADE = /^(?:[*P]|XX?|[1-7?](?:NT|[SHDCxyzw?]|o?[Mm]))$/;
  const chapters = CARDS.map(systemOf).flatMap(({ chapters, judgement }) => [
    ...chapters,
    judgement,
  ]);
  const all = new Set(
    [...chapters, CONTRACTS, REPLIES, UNKNOWN_CALLS].flatMap(({ sections }) => sections),
  );
  const sections = [...new Map([...all].map((one) => [JSON.stringify(one), one])).values()];
  const names = new Set(
    sections.flatMap(({ rules }) => rules.flatMap(({ name, id }) => [name, id])),
  );

  function read(section) {
    for (const after of [section.after].flat()) {
      const calls = patternOf(after).calls.flat();
      for (const { spelling, rule } of calls) {
        if (!CALL_MADE.test(spelling) || (rule && !names.has(rule)))
          throw new Error(`"${after}" has something that is no call or rule`);
      }
      const letters = lettersIn(calls.map(({ spelling }) => spelling).join(" "));
      for (const binding of bindingsOf(letters, UNBOUND).slice(0, 1)) {
        for (const { rule, binding: suits } of readSection(section).formFor(binding).forms) {
          for (const [, letter] of rule.says.matchAll(/\{(\w+)\}/g)) suitFor(letter, suits);
          if (!rule.call.split("|").every((word) => CALL.test(word)))
            throw new Error(`"${rule.call}" is no call`);
        }
      }
    }
  }

  const faults = sections.flatMap((section) => {
    try {
      return read(section) ?? [];
    } catch (error) {
      return `${section.title}: ${error.message}`;
    }
  });
  expect(faults).toEqual([]);
});

test("a convention replaces, precedes and drops by id, and says what it cannot find", () => {
  const rule = (name, id) => ({ name, id, call: "P", says: "" });
  const base = {
    title: "Base",
    sections: [
      {
        title: "One",
        after: "",
        rules: [rule("a", "first"), rule("b", "last"), rule("c", "last")],
      },
      { title: "Two", id: "two", after: "1C", rules: [] },
    ],
  };
  const convention = {
    title: "Gadget",
    sections: [],
    precedes: { first: [rule("ahead")] },
    replaces: { last: [rule("instead")] },
    drops: ["two"],
  };
  const [{ sections }, ...others] = chaptersOf([convention, false, base]);
  expect(sections.map(({ rules }) => rules.map(({ name }) => name))).toEqual([
    ["ahead", "a", "instead"],
  ]);
  expect(others).toEqual([]);
  expect(() => chaptersOf([convention, convention, base])).toThrow('Gadget amends the rule "last"');
});

test("a card that is wrong or contradicts itself is refused", () => {
  const { sayc, acol } = STANDARD_CARDS;
  expect(() => systemOf({ ...sayc, notrump: { min: 20, max: 5 } })).toThrow("for notrump");
  expect(() => systemOf({ ...sayc, blackwood: "x" })).toThrow("for blackwood");
  expect(() => systemOf({ ...acol, forcingNotrump: true })).toThrow("forcingNotrump");
});
