import type { Cursor, Study, StudyPosition } from "@parlor/games/bridge/frontend";

/** What every part of a board's page is told. */
export interface BoardProps {
  readonly study: Study;
  readonly cursor: Cursor;
  readonly position: StudyPosition;
}
