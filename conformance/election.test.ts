import { readFileSync } from "node:fs";
import { STATES } from "parlor/core/election";
import { expect, test } from "vitest";
import { hasReference, referencePath } from "./reference.ts";

test.skipIf(!hasReference)("every fact about a state is the reference table's", () => {
  const [, ...rows] = readFileSync(referencePath("election", "states.tsv"), "utf8")
    .trim()
    .split("\n");
  const list = (cell) => cell.split(",").filter(Boolean);
  const states = rows.map((row) => {
    const [
      name,
      code,
      fips,
      electors,
      ,
      region,
      division,
      capital,
      neighbours,
      corners,
      waters,
      population,
    ] = row.split("\t");
    const lists = { neighbours: list(neighbours), corners: list(corners), waters: list(waters) };
    return [
      code,
      {
        code,
        name,
        fips,
        region,
        division,
        capital: capital || null,
        electors: Number(electors),
        population: Number(population),
        ...lists,
      },
    ];
  });
  expect(STATES).toEqual(Object.fromEntries(states));
});
