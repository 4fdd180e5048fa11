import type { Sheet } from "./boards.ts";
import { cached, type Seating } from "./seating.ts";
import type { Doubt } from "./session.ts";
import type { TableResult } from "./table-result.ts";

const ROBOT = /^(robot|gib|~~.*)$/i;

export const isRobot = (player: string): boolean => ROBOT.test(player);

/** Who played, where and with what result. `null` if two tables could well have all that in common. */
function fingerprintOf(result: TableResult): string | null {
  const { seating, room, contract, declarer, tricks, score } = result;
  const { section, table, numbers, players, teams } = seating;
  const people = [...players.NS, ...players.EW];
  const isKnown =
    numbers.NS !== null || room !== null || (people.length > 0 && !people.some(isRobot));
  if (!isKnown || (room !== null && teams.NS === null && people.length === 0)) return null;
  return JSON.stringify([
    section,
    room,
    table,
    numbers,
    people,
    teams,
    contract,
    declarer,
    tricks,
    score,
  ]);
}

/** Files that overlap give a result twice. Sections' results are all different tables'. */
export function dropRepeats(sheets: readonly Sheet[], arePartsSections: boolean): Doubt[] {
  let dropped = 0;
  // Most boards have other people at each table, and need no closer look.
  const tableOf = cached(
    ({ numbers, players }: Seating) => `${numbers.NS} ${players.NS[0] ?? players.EW[0]}`,
  );
  for (const sheet of sheets) {
    if (sheet.results.length < 2) continue;
    if (new Set(sheet.results.map(({ seating }) => tableOf(seating))).size === sheet.results.length)
      continue;
    const seen = new Set<string>();
    sheet.results = sheet.results.filter((result) => {
      const print = fingerprintOf(result);
      if (print === null) return true;
      const key = `${arePartsSections && result.seating.part} ${!sheet.hasDeal && result.round} ${print}`;
      if (seen.has(key)) dropped++;
      return !seen.has(key) && Boolean(seen.add(key));
    });
  }
  const message = `results that are given twice count once: there ${dropped === 1 ? "is 1" : `are ${dropped}`}`;
  return dropped > 0 ? [{ message, option: null, isFatal: false }] : [];
}

/**
 * A pair plays a board once, so files in which one number plays the same deal are sections.
 * Without the deals they might as well be sessions.
 */
export function findSections(sheets: readonly Sheet[]): { areSections: boolean; doubts: Doubt[] } {
  let [alike, unlike, areDealt] = [0, 0, true];
  for (const { results, hasDeal } of sheets) {
    if (results.length < 2) continue;
    const seen = new Map<string, TableResult>();
    for (const result of results) {
      const { part, section, numbers } = result.seating;
      if (numbers.NS === null) continue;
      const key = `${section} ${numbers.NS}`;
      const earlier = seen.get(key) ?? result;
      seen.set(key, earlier);
      if (earlier.seating.part === part) continue;
      if (fingerprintOf(earlier) === fingerprintOf(result)) alike++;
      else unlike++;
      areDealt &&= hasDeal;
    }
  }
  const areSections = unlike > 0 && unlike >= alike / 2;
  const message =
    "the files have the same pair numbers on the same board numbers, and no deals to show whether they are sections or sessions";
  return {
    areSections,
    doubts: areSections && !areDealt ? [{ message, option: "combine", isFatal: true }] : [],
  };
}
