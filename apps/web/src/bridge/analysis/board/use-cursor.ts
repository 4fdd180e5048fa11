import { PACK, SEATS, STRAINS } from "@parlor/core/bridge";
import {
  type Cursor,
  LEVELS,
  openingCursor,
  type Study,
  steppedTo,
} from "@parlor/games/bridge/frontend";
import { useLayoutEffect, useMemo } from "preact/hooks";
import {
  array,
  integer,
  minValue,
  nullable,
  number,
  object,
  picklist,
  pipe,
  string,
} from "valibot";
import { DOUBLINGS } from "../../dropdown.tsx";
import type { Bookmark, OpenFile } from "../files/open-file.ts";
import { useRemembered } from "../use-remembered.ts";

const contractShape = object({
  level: picklist(LEVELS),
  strain: picklist(STRAINS),
  doubling: picklist(DOUBLINGS),
  declarer: picklist(SEATS),
});

const bookmarkShape = nullable(
  object({
    place: number(),
    deal: string(),
    cursor: object({
      step: pipe(number(), integer(), minValue(0)),
      trial: nullable(object({ contract: nullable(contractShape), cards: array(picklist(PACK)) })),
    }),
  }),
);

/** The reader's place in each board, kept while they visit others. `step` is for the first. */
export function useCursor(
  opened: OpenFile,
  study: Study,
  place: number,
  step: number | null,
): readonly [Cursor, (to: Cursor) => void] {
  const deal = useMemo(() => JSON.stringify([study.deal, study.opening]), [study]);
  const opening = openingCursor(study);
  const [remembered, remember] = useRemembered<Bookmark | null>("cursor", bookmarkShape, () =>
    step === null ? null : { place, deal, cursor: steppedTo(study, opening, step) },
  );
  const known = [remembered, opened.bookmarks.get(place)];
  const cursor = known.find((one) => one?.place === place && one.deal === deal)?.cursor ?? opening;

  function moveTo(to: Cursor): void {
    const bookmark = { place, deal, cursor: to };
    opened.bookmarks.set(place, bookmark);
    opened.onShow = bookmark;
    remember(bookmark);
  }
  useLayoutEffect(() => moveTo(cursor), [place]);
  return [cursor, moveTo];
}

/** The place of the board that this page was reached from, which is made ready for the return. */
export function useOrigin(opened: OpenFile): number | null {
  const [origin, remember] = useRemembered<Bookmark | null>(
    "origin",
    bookmarkShape,
    () => opened.onShow,
  );
  useLayoutEffect(() => {
    remember(origin);
    if (origin) opened.bookmarks.set(origin.place, origin);
  }, []);
  return origin?.place ?? null;
}
