import { travellerTable } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LinkButton } from "../../../ui/controls/button.tsx";
import { linkToBoards } from "../address.ts";
import type { OpenFile } from "../files/open-file.ts";
import { ResultPanel } from "./result-table.tsx";
import { isInDoubt, scoresOf } from "./scores.ts";

/** How the board went at every table, if it was played at more than one. */
export function BoardTraveller({
  opened,
  place,
}: {
  opened: OpenFile;
  place: number;
}): VNode | null {
  const { scores } = scoresOf(opened.boards);
  const table = useMemo(() => {
    const traveller = scores.travellers.find(({ records }) => records.includes(place));
    return traveller && traveller.lines.length > 1
      ? travellerTable(traveller, scores.method)
      : null;
  }, [scores, place]);
  if (!table) return null;
  const link = (
    <p>
      <LinkButton label="Ranking and travellers" href={linkToBoards(opened.source, "results")} />
    </p>
  );
  return (
    <>
      {!isInDoubt(scores) && <ResultPanel table={table} heading="Traveller" />}
      {link}
    </>
  );
}
