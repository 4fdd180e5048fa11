import { PACK, SEATS, STRAINS } from "@parlor/core/bridge";
import { type Cursor, LEVELS, openingCursor, type Study } from "@parlor/games/bridge/frontend";
import { array, integer, minValue, nullable, number, object, picklist, pipe } from "valibot";
import { DOUBLINGS } from "../../dropdown.tsx";
import { useRemembered } from "../use-remembered.ts";

const contractShape = object({
  level: picklist(LEVELS),
  strain: picklist(STRAINS),
  doubling: picklist(DOUBLINGS),
  declarer: picklist(SEATS),
});

const placeShape = nullable(
  object({
    place: number(),
    cursor: object({
      step: pipe(number(), integer(), minValue(0)),
      trial: nullable(object({ contract: nullable(contractShape), cards: array(picklist(PACK)) })),
    }),
  }),
);

/** The reader's place in a board. Another board starts afresh. */
export function useCursor(study: Study, place: number): readonly [Cursor, (to: Cursor) => void] {
  type Placed = { readonly place: number; readonly cursor: Cursor } | null;
  const [placed, setPlaced] = useRemembered<Placed>("cursor", placeShape, () => null);
  const cursor = placed?.place === place ? placed.cursor : openingCursor(study);
  return [cursor, (to) => setPlaced({ place, cursor: to })];
}
