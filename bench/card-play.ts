// Four club robots bid and play, and each card is checked double dummy: npm run bench -- card-play [PLAYERS...] [BOARDS]
// PARLOR_SEED chooses the fresh deals. PARLOR_RELEASE is a folder in which an earlier Parlor was built.

import type { MeasuredBoard } from "./card-play/share.ts";
import { inShares, meanAndError, printTable, whole } from "./measure.ts";

const PLAYERS: Readonly<Record<string, { readonly title: string; readonly needs?: string }>> = {
  parlor: { title: "Parlor" },
  unread: { title: "Parlor, not reading leads or signals" },
  release: { title: "The release", needs: "PARLOR_RELEASE" },
  contracts: { title: "Parlor, in WBridge5's contracts", needs: "PARLOR_REFERENCE" },
  wbridge5: { title: "WBridge5, by its record", needs: "PARLOR_REFERENCE" },
};

function withError(values: readonly number[], digits: number): string {
  const { mean, error } = meanAndError(values);
  return `${mean.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

function rowOf(title: string, boards: readonly MeasuredBoard[]): string[] {
  const seconds = boards.flatMap((board) => board.seconds);
  return [
    title,
    whole(boards.length),
    withError(
      boards.map(({ isLeadSafe }) => (isLeadSafe ? 100 : 0)),
      1,
    ),
    withError(
      boards.map(({ declarerMistakes }) => declarerMistakes),
      2,
    ),
    withError(
      boards.map(({ defenceMistakes }) => defenceMistakes),
      2,
    ),
    ...(seconds.length === 0
      ? ["", ""]
      : [
          meanAndError(seconds).mean.toFixed(3),
          seconds.reduce((a, b) => Math.max(a, b)).toFixed(2),
        ]),
  ];
}

const args = process.argv.slice(2);
const boards = args.find((arg) => /^\d+$/.test(arg)) ?? "500";
const named = Object.entries(PLAYERS).filter(([name]) => args.includes(name));
const rows: string[][] = [];

for (const [name, { title, needs }] of named.length > 0 ? named : Object.entries(PLAYERS)) {
  if (needs && !process.env[needs]) {
    console.log(`\nSet ${needs} to measure "${title}".`);
    continue;
  }
  const script = new URL("card-play/share.ts", import.meta.url);
  rows.push(rowOf(title, (await inShares<MeasuredBoard[]>(script, [name, boards])).flat()));
}

printTable("Card play, with standard errors", [
  [
    "Players",
    "Boards played",
    "Leads that cost nothing, %",
    "Declarer's mistakes",
    "Defenders' mistakes",
    "CPU seconds a card",
    "The slowest",
  ],
  ...rows,
]);
