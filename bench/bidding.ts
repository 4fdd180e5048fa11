// Duplicate bidding matches on fresh deals: npm run bench -- bidding [epbot|release] [CARD] [BOARDS]
// PARLOR_EPBOT is EPBot's library, and PARLOR_EPBOT_CARD its card. PARLOR_RELEASE is a folder in which
// an earlier Parlor was built. PARLOR_SEED chooses the deals.

import { BASE_SYSTEMS, type BaseSystem } from "parlor/core/bridge";
import { kindOf } from "./bidding/kinds.ts";
import type { Share } from "./bidding/share.ts";
import { inShares, meanAndError, printTable, whole } from "./measure.ts";

const OPPONENTS = { epbot: "PARLOR_EPBOT", release: "PARLOR_RELEASE" } as const;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function withError(values: readonly number[]): string {
  const { mean, error } = meanAndError(values);
  return `${mean < 0 ? "" : "+"}${mean.toFixed(2)} ± ${error.toFixed(2)}`;
}

const play = (opponent: string, card: BaseSystem, boards: number): Promise<Share[]> =>
  inShares(new URL("bidding/share.ts", import.meta.url), [opponent, card, `${boards}`]);

function report(title: string, shares: readonly Share[]): void {
  const swings = shares.flatMap((share) => share.swings);
  const seconds = shares.flatMap((share) => share.seconds);
  const kinds = [...new Set(swings.map(kindOf))]
    .map((kind) => ({ kind, some: swings.filter((swing) => kindOf(swing) === kind) }))
    .sort((a, b) => sum(a.some.map(({ imps }) => imps)) - sum(b.some.map(({ imps }) => imps)));
  printTable(title, [
    ["Auctions", "Boards", "IMPs a board", "With every failing contract doubled"],
    ...[...kinds, { kind: "All", some: swings }].map(({ kind, some }) => [
      kind,
      whole(some.length),
      withError(some.map(({ imps }) => imps)),
      withError(some.map(({ impsDoubled }) => impsDoubled)),
    ]),
  ]);
  const [mean, worst] = [sum(seconds) / seconds.length, seconds.reduce((a, b) => Math.max(a, b))];
  console.log(`\nCPU seconds a call: ${mean.toFixed(3)} on average, ${worst.toFixed(2)} at worst.`);
}

const args = process.argv.slice(2);
const among = <Name extends string>(names: readonly Name[]): readonly Name[] =>
  names.some((name) => args.includes(name)) ? names.filter((name) => args.includes(name)) : names;
const boards = Number(args.find((arg) => /^\d+$/.test(arg)) ?? 2000);

for (const opponent of among(["epbot", "release"])) {
  if (!process.env[OPPONENTS[opponent]]) {
    console.log(`\nSet ${OPPONENTS[opponent]} for the bidding match against ${opponent}.`);
    continue;
  }
  // A release from before convention cards would read any other system as SAYC.
  const cards: readonly BaseSystem[] = opponent === "release" ? ["sayc"] : among(BASE_SYSTEMS);
  for (const card of cards)
    report(`${card} against ${opponent}`, await play(opponent, card, boards));
}
