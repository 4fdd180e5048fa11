import { pickUp, seeded, unwrap } from "@parlor/core";
import { SEATS } from "@parlor/core/bridge";
import { findDeal, parseDealerScript } from "@parlor/parsers/bridge";
import { expect, test } from "vitest";
import { DRILLS } from "./drills.ts";

test.each(DRILLS)("$id deals for every seat", ({ script }) => {
  for (const seat of SEATS)
    expect(findDeal(unwrap(parseDealerScript(script(seat))), pickUp(seeded(seat))).ok).toBe(true);
});
