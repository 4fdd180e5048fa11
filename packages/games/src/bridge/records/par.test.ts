import { parseBoards } from "@parlor/parsers/bridge";
import { createSolver } from "@parlor/solver";
import { expect, test, vi } from "vitest";
import { createTableFinder } from "./par.ts";
import { lineOf } from "./recorded-line.ts";

const FINESSE = '[Deal "N:AQ... 32... 54... K6..."]\n[Declarer "S"]\n[Contract "NT"]\n';
const recordOf = (text) => parseBoards(text).records[0];

test("a deal is solved once, however many tables played it", async () => {
  const table = vi.fn(async () => ({ ok: true, value: {} }));
  const find = createTableFinder();
  const texts = [FINESSE, FINESSE.replace("AQ", "AJ"), FINESSE];
  await Promise.all(texts.map((text) => find(recordOf(text), { table })));
  expect(table).toHaveBeenCalledTimes(2);
});

test("declarer may be on lead in an ending, and answers for dummy's refusal to finesse", () => {
  const { start, cards } = lineOf(recordOf(`${FINESSE}[Play "S"]\nS4 S6 SA S2\n*\n`));
  expect(createSolver().review(start, cards).value).toEqual({
    values: [2, 2, 2, 1, 1],
    mistakes: [{ index: 2, trick: 1, card: "SA", seat: "N", player: "S", cost: 1, better: ["SQ"] }],
  });
});
