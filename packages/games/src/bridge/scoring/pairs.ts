import type { BySide, Side } from "@parlor/core/bridge";
import { bySide, otherSide, SIDES } from "@parlor/core/bridge/internal";
import type { Listing, Sheet } from "./boards.ts";
import type { Numbering } from "./numbering.ts";
import { cached, type Seating } from "./seating.ts";
import type { Entrant } from "./session.ts";
import type { TableResult } from "./table-result.ts";

export type PairFinder = (result: Pick<TableResult, "seating">) => BySide<Entrant | null>;

type Names = Pick<Entrant, "id" | "name">;

const distinct = (names: readonly string[]): string[] =>
  names.length === 2 && names[0] !== names[1] ? [...names] : [...new Set(names)];

/** RealBridge follows a name with a membership number. A pair's own name may be in both seats. */
export const namesOf = (players: readonly string[]): Names => {
  const id = distinct(players.map((one) => one.toLowerCase()))
    .sort()
    .join(" & ");
  const name = distinct(players)
    .map((one) => (one.includes("#") ? one.replace(/(?<=\S)#\d*$/, "") : one))
    .join(" & ");
  return { id, name: name === id ? id : name };
};

/** The names that go with each number: the TotalScoreTable's, or else those that played most. */
function namesByNumber(
  sheets: readonly Sheet[],
  listings: readonly Listing[],
  numbering: Numbering,
): Map<number, Map<string, Names>> {
  const parts = new Map<number, Map<string, Names & { votes: number }>>();
  const votes = new Map<string, number>();
  function vote(part: number, label: string, players: readonly string[], weight: number): void {
    if (players.length === 0) return;
    const names = namesOf(players);
    const key = `${part} ${label}\n${names.id}`;
    const count = (votes.get(key) ?? 0) + weight;
    votes.set(key, count);
    const byLabel = parts.get(part) ?? new Map<string, Names & { votes: number }>();
    parts.set(part, byLabel);
    if (count > (byLabel.get(label)?.votes ?? 0)) byLabel.set(label, { ...names, votes: count });
  }
  for (const listing of listings) {
    const { part, direction, number, players } = listing;
    // Without a direction, a Mitchell's number could be either pair.
    if (direction === null && numbering.isMitchell(listing)) continue;
    vote(part, numbering.label(listing, direction ?? "NS", number), players, Infinity);
  }
  for (const { results } of sheets)
    for (const { seating } of results)
      for (const side of SIDES) {
        const [number, players] = [seating.numbers[side], seating.players[side]];
        if (number && players.length > 0)
          vote(seating.part, numbering.label(seating, side, number), players, 1);
      }
  return parts;
}

/** Names that two numbers share, as robots' and guests' do, tell nobody apart. */
function sharedNames(parts: ReadonlyMap<number, ReadonlyMap<string, Names>>): Set<string> {
  const shared = new Set<string>();
  for (const byLabel of parts.values()) {
    const seen = new Set<string>();
    for (const { id } of byLabel.values()) (seen.has(id) ? shared : seen).add(id);
  }
  return shared;
}

/** Names that sit against themselves, such as four robots', stand for a pair in each direction. */
function namesOnBothSides(sheets: readonly Sheet[]): Set<string> {
  const found = new Set<string>();
  for (const { results } of sheets)
    for (const { seating } of results) {
      const { NS, EW } = seating.players;
      if (NS.length > 0 && NS[0] === EW[0] && String(NS) === String(EW)) found.add(namesOf(NS).id);
    }
  return found;
}

/**
 * A number holds a pair together through a substitution, and its names carry it to another
 * session, where its number may differ.
 */
export function createPairFinder(
  sheets: readonly Sheet[],
  listings: readonly Listing[],
  numbering: Numbering,
): PairFinder {
  const parts = namesByNumber(sheets, listings, numbering);
  const inAnyPart = new Map([...parts.values()].flatMap((byLabel) => [...byLabel]));
  const [shared, onBothSides] = [sharedNames(parts), namesOnBothSides(sheets)];

  function identify(seating: Seating, side: Side): Names | null {
    const [number, players] = [seating.numbers[side], seating.players[side]];
    if (number) {
      const label = numbering.label(seating, side, number);
      const names = parts.get(seating.part)?.get(label) ?? inAnyPart.get(label);
      if (!names) return { id: label, name: label };
      return shared.has(names.id) ? { id: label, name: `${names.name} (${label})` } : names;
    }
    if (players.length > 0) {
      const { id, name } = namesOf(players);
      return onBothSides.has(id) ? { id: `${id} ${side}`, name: `${name} ${side}` } : { id, name };
    }
    if (seating.table === null || seating.isListed) return null;
    const label = numbering.inSection(seating, `Table ${seating.table} ${side}`);
    return { id: label, name: label };
  }

  const known = new Map<string, Entrant>();
  const pairsIn = cached((seating: Seating) =>
    bySide((side) => {
      const names = identify(seating, side);
      if (!names) return null;
      const field = numbering.isMitchell(seating) ? side : null;
      const key = field ? `${field} ${names.id}` : names.id;
      const entrant = known.get(key) ?? { id: names.id, name: names.name, field };
      known.set(key, entrant);
      return entrant;
    }),
  );
  return ({ seating }) => pairsIn(seating);
}

const FEWEST_ROUNDS = 3;

/**
 * Finds a Mitchell whose pairs have names, or numbers of their own: nobody changes direction, and
 * either most pairs move on from round to round or the file lists them by direction.
 */
export function hasTwoFields(
  sheets: readonly Sheet[],
  listings: readonly Listing[],
  pairsAt: PairFinder,
): boolean {
  const seen = new Map<string, { side: Side; opponents: Set<string> }>();
  for (const { results } of sheets)
    for (const result of results) {
      const pairs = pairsAt(result);
      for (const side of SIDES) {
        const [pair, opponent] = [pairs[side], pairs[otherSide(side)]];
        if (!pair || !opponent) continue;
        const known = seen.get(pair.id) ?? { side, opponents: new Set() };
        if (known.side !== side) return false;
        if (known.opponents.size < FEWEST_ROUNDS) known.opponents.add(opponent.id);
        seen.set(pair.id, known);
      }
    }
  if (SIDES.every((side) => listings.some(({ direction }) => direction === side))) return true;
  const moved = [...seen.values()].filter(({ opponents }) => opponents.size >= FEWEST_ROUNDS);
  return moved.length > seen.size / 2;
}

export function inTwoFields(pairsAt: PairFinder): PairFinder {
  const inFields = cached((pairs: BySide<Entrant | null>) =>
    bySide((side) => {
      const pair = pairs[side];
      return pair && { ...pair, field: side };
    }),
  );
  return (result) => inFields(pairsAt(result));
}
