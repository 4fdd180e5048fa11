import type { VNode } from "preact";
import type { Company } from "../../session/company.ts";
import type { Keeping } from "./keep-game.tsx";

/** What both the lobby and the game are given. */
export interface RoomProps {
  readonly company: Company;
  readonly keeping: Keeping;
  /** About the connection, to show among the notices. */
  readonly notes: VNode;
  onChangeSettings(): void;
}
