import { match } from "ts-pattern";
import { err, type Game, ok, type Result, type Step } from "../engine/index.ts";

export const BOARD = { columns: 9, rows: 5 } as const;
export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export const CHANGES = ["previous", "next"] as const;

export type Direction = (typeof DIRECTIONS)[number];
export type Change = (typeof CHANGES)[number];

/** The whole state. Columns and rows count from 0 at the top left. */
export interface Piece {
  readonly letter: string;
  readonly column: number;
  readonly row: number;
}

/** A step of one square, or a change of the piece's letter. */
export type KeysMove =
  | { readonly kind: "go"; readonly direction: Direction }
  | { readonly kind: "change"; readonly to: Change };

/** The types of the starter game, which has one player, no options and no end. */
export interface Keys {
  readonly options: Readonly<Record<string, never>>;
  readonly seat: "player";
  readonly move: KeysMove;
  readonly event: { readonly kind: "moved" | "changed" };
  readonly refusal: { readonly kind: "edge"; readonly direction: Direction };
  readonly view: Piece;
  readonly outcome: never;
}

type KeysResult = Result<Step<Keys, Piece>, Keys["refusal"]>;

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const STRIDES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

const MOVES: readonly KeysMove[] = [
  ...DIRECTIONS.map((direction): KeysMove => ({ kind: "go", direction })),
  ...CHANGES.map((to): KeysMove => ({ kind: "change", to })),
];

function go(piece: Piece, direction: Direction): KeysResult {
  const [across, down] = STRIDES[direction];
  const column = piece.column + across;
  const row = piece.row + down;
  const isOnBoard = column >= 0 && column < BOARD.columns && row >= 0 && row < BOARD.rows;
  if (!isOnBoard) return err({ kind: "edge", direction });
  return ok({ state: { ...piece, column, row }, events: [{ kind: "moved" }] });
}

function change(piece: Piece, to: Change): KeysResult {
  const place = ALPHABET.indexOf(piece.letter) + (to === "next" ? 1 : -1);
  const letter = ALPHABET.charAt((place + ALPHABET.length) % ALPHABET.length);
  return ok({ state: { ...piece, letter }, events: [{ kind: "changed" }] });
}

const apply = (piece: Piece, move: KeysMove): KeysResult =>
  match(move)
    .with({ kind: "go" }, ({ direction }) => go(piece, direction))
    .with({ kind: "change" }, ({ to }) => change(piece, to))
    .exhaustive();

const viewOf = ({ letter, column, row }: Piece): Piece => ({ letter, column, row });

/** A letter on a small board. It has no ending: the player leaves when they like. */
export const keys: Game<Keys, Piece> = {
  id: "keys",
  rulesVersion: 1,
  start: () => ({ state: { letter: "A", column: 4, row: 2 }, events: [] }),
  prompt: (piece) => ({
    id: "move",
    seat: "player",
    offer: { kind: "list", moves: MOVES.filter((move) => apply(piece, move).ok) },
  }),
  apply,
  view: viewOf,
  spectatorView: viewOf,
  outcome: () => null,
};
