// Our solver, in Node and in Chromium, against libdds: turn about on the same deals, one thread each.
// It needs g++, Debian's libdds-dev, and Chromium on PATH or in CHROME_PATH.
//
// PARLOR_DEALS    How many full tables, or one deal in PBN. 200 unless given.
// PARLOR_LAYOUTS  On how many layouts of each contract to value every opening lead. 100 unless given.
// PARLOR_SEED     Chooses the deals, and the hands on lead.
import { printTable, whole } from "./measure.ts";
import { type Case, leadCases, tableCase } from "./solver/cases.ts";
import { type Contestant, startChromium, startLibdds, startNode } from "./solver/contestants.ts";
import type { Reply } from "./solver/reply.ts";

/** Few enough that each solver meets the same changes in the machine's speed. */
const QUESTIONS_A_TURN = 10;

interface Total extends Omit<Reply, "answers"> {
  readonly name: string;
}

async function measure({ title, questions }: Case): Promise<void> {
  const contestants: readonly Contestant[] = [startNode(), startChromium(), startLibdds()];
  let totals: Total[] = [];
  let differences = 0;
  for (let first = 0; first < questions.length; first += QUESTIONS_A_TURN) {
    const asked = questions.slice(first, first + QUESTIONS_A_TURN);
    const replies: (Reply & Total)[] = [];
    for (const { name, ask } of contestants) replies.push({ name, ...(await ask(asked)) });
    for (const [at, question] of asked.entries()) {
      if (new Set(replies.map(({ answers }) => answers[at])).size === 1) continue;
      differences += 1;
      console.error(`The answers differ on ${question}`);
    }
    totals = replies;
  }
  for (const { stop } of contestants) await stop();
  if (differences > 0) process.exitCode = 1;

  const yardstick = totals.at(-1)?.milliseconds ?? Number.NaN;
  printTable(`${title}: ${whole(questions.length)}, of which ${differences} differ`, [
    ["Solver", "CPU ms each", "Against libdds", "Cards searched each", "Peak MB"],
    ...totals.map(({ name, milliseconds, cardsSearched, peakBytes }) => [
      name,
      (milliseconds / questions.length).toFixed(1),
      (milliseconds / yardstick).toFixed(2),
      cardsSearched === undefined ? "not counted" : whole(cardsSearched / questions.length),
      whole(peakBytes / 2 ** 20),
    ]),
  ]);
}

const { PARLOR_DEALS = "200", PARLOR_LAYOUTS = "100", PARLOR_SEED = "solver" } = process.env;
if (!/^\d+$/.test(PARLOR_LAYOUTS))
  throw new Error(`PARLOR_LAYOUTS must be a whole number, not "${PARLOR_LAYOUTS}".`);
const cases = [
  tableCase(PARLOR_DEALS, PARLOR_SEED),
  ...leadCases(Number(PARLOR_LAYOUTS), PARLOR_SEED),
];
for (const one of cases) if (one.questions.length > 0) await measure(one);
