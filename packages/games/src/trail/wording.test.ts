import { begin } from "@parlor/core";
import { trail } from "@parlor/core/trail";
import { expect, test } from "vitest";
import { playOut } from "../play-out.ts";
import { recount } from "../session/beat.ts";
import { trailBox } from "./box.ts";
import { journalOf } from "./journal.ts";
import { partyOf } from "./party.ts";

const viewOf = (rules, changes) => ({
  ...trail.view(begin({ game: trail, options: { rules }, seed: "" }).state, "party"),
  ...changes,
});

const told = (kind, view) =>
  trailBox.wording
    .narrate({ kind }, view)
    .map(({ text }) => text)
    .join(" ");

test("the modern story uses the party's names as typed, and 1975 has none", () => {
  const party = ["Ma", "Pa", "de Vries", "Tom"];
  expect(told("broken_arm", viewOf("modern", { party }))).toMatch(/^de Vries falls/);
  expect(told("child_lost", viewOf("1975"))).toMatch(/^Your son wanders/);
});

test("empty places in the party get names that are not taken", () => {
  expect(partyOf({ party: ["Ada"] })).toEqual(["Ada", "Amos", "Hattie", "Levi", "Pearl"]);
  expect(new Set(partyOf({ party: ["Pearl", "Levi"] })).size).toBe(5);
});

test("the instructions keep their two slips in 1975 alone", () => {
  expect(told("instructions", viewOf("1975"))).toMatch(/2,000 miles.*more you carry/);
  expect(told("instructions", viewOf("modern"))).toMatch(/2,040 miles.*better you eat/);
});

test("the journal has an entry for each fortnight, and ends in Oregon", () => {
  const playthrough = playOut(
    { game: trail, options: { rules: "modern" }, seed: "journal" },
    trailBox.bot,
  );
  const journal = journalOf([...recount(playthrough, ["party"])]);
  expect(journal).toHaveLength(playthrough.state.turn + 1);
  expect(journal[0]).toMatchObject({
    days: "March 29 to April 12",
    place: expect.stringContaining("past Kansas River"),
  });
  expect(journal.at(-1).lines.at(-1)).toContain("Oregon City");
});

test("a modern party is warned of what it forgot to buy", () => {
  const view = viewOf("modern", { food: 0, bullets: 50, clothing: 0, misc: 9 });
  expect(trailBox.wording.narrate({ kind: "outfitted", cash: 1 }, view)[1].text).toContain(
    "no food and no clothing",
  );
});
