import type { Cursor, Study, StudyPosition } from "@parlor/games/bridge/frontend";

/** What every part of a board's page is told. */
export interface BoardProps {
  readonly study: Study;
  readonly cursor: Cursor;
  readonly position: StudyPosition;
}

/** Otherwise the arrows, meant for stepping, would next move about among the buttons. */
export const leaveFocus = (event: MouseEvent): void => event.preventDefault();
