/** The values that a cell can take. A cell that is given none is left out of the state. */
export interface CellRange {
  readonly cell: number;
  readonly min: number;
  readonly max: number;
}

/** `dead` is a death that the player has been told of, in a game that lets them go on. */
export type PlayStatus = "playing" | "won" | "over" | "dead";

/** An adventure as a search sees it: rows of cells, and numbered moves between them. */
export interface Machine {
  readonly ranges: readonly CellRange[];
  /** More than one if chance acts before the first move. The first fills the cells left out. */
  readonly starts: readonly Int32Array[];
  status(cells: Int32Array): PlayStatus;
  /**
   * Tells of each move and where it leads, even if that is back to the same cells. `next` is only
   * lent. It returns `false` if chance forked in too many ways to follow them all.
   */
  expand(cells: Int32Array, visit: (move: number, next: Int32Array) => void): boolean;
}

export const isFinal = (status: PlayStatus): boolean => status === "won" || status === "over";
