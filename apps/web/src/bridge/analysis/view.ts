import type { Cursor, Moment, Study } from "@parlor/games/bridge/internal";

/** What every part of a board's page is told. */
export interface View {
  readonly study: Study;
  readonly cursor: Cursor;
  readonly moment: Moment;
}

/** Otherwise the arrows, meant for stepping, would next move about among the buttons. */
export const leaveFocus = (event: MouseEvent): void => event.preventDefault();
