import { pickUp, seeded, unwrap } from "@parlor/core";
import { parseDealerScript } from "../parse.ts";
import { DealerRun } from "../run.ts";

export const script = (text) => unwrap(parseDealerScript(text));
export const dice = (seed = "test") => pickUp(seeded(seed));

/** Every card is placed, so that there is only one deal. */
export const ONE_DEAL = `predeal
  north SAKT92, HQ4, DK, CJ8743
  east  SQJ3, HAKJT985, DQ32
  south S876, H763, DAJT9, CAK2
`;

export function carryOut(text, options = {}) {
  const run = new DealerRun(script(text), dice(), options);
  let output = "";
  while (!run.isOver) output += run.step();
  return { run, output: output + [...run.end()].join("") + run.statistics() };
}

/** An expression's value on the one deal. */
export const evaluate = (expression, preamble = "") =>
  Number(carryOut(`${ONE_DEAL} produce 1 ${preamble} action printes(${expression})`).output);
