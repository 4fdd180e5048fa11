import { STANDARD_CARDING } from "@parlor/core/bridge";
import { expect, test } from "vitest";
import { handOf } from "../testing/problems.ts";
import { agreedLead } from "./leads.ts";

test.each([
  ["KQJ73", "NT", "K"],
  ["QJT4", "H", "Q"],
  ["KJ752", "NT", "5"],
  ["KJT52", "NT", "J"],
  ["AQT92", "NT", "T"],
  ["AKT92", "NT", "T"],
  ["KQ752", "NT", "5"],
  ["KQ752", "H", "K"],
  ["A8642", "NT", "4"],
  ["A8642", "H", "A"],
  ["AK84", "H", "A"],
  ["Q73", "H", "3"],
  ["83", "H", "8"],
  ["872", "H", "8"],
  ["872", "S", "2"],
  ["9742", "NT", "7"],
  ["AK84", "H", "K", { aceKingLead: "king" }],
  ["AK", "H", "A", { aceKingLead: "king" }],
  ["872", "H", "7", { smallLeads: "second" }],
  ["872", "H", "2", { smallLeads: "low" }],
  ["97542", "NT", "4", { smallLeads: "low" }],
  ["KJ75", "H", "7", { lengthLeads: "third-fifth" }],
  ["KJ752", "H", "2", { lengthLeads: "third-fifth" }],
  ["KJ752", "NT", "5", { lengthLeads: "third-fifth" }],
])("the lead from spades %s, at %s, is the %s", (ranks, strain, rank, changes) => {
  const carding = { ...STANDARD_CARDING, ...changes };
  expect(agreedLead(handOf(ranks), strain, carding).card).toBe(`S${rank}`);
});
