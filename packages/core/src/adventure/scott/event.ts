import type { Direction } from "../direction.ts";
import type { AdventureResult } from "../result.ts";

/** What the player could see at one moment. */
export interface ScottSight {
  readonly room: number;
  readonly isDark: boolean;
  /** None in the dark. */
  readonly items: readonly number[];
}

/** What the interpreter itself has to say, as against the game's messages. */
export type ScottNotice =
  | "needsDirection"
  | "noExit"
  | "darkIsDangerous"
  | "brokeNeck"
  | "notUnderstood"
  | "notYet"
  | "needsNoun"
  | "handsFull"
  | "cannotGet"
  | "cannotDrop"
  | "tooDarkToGet"
  | "nothingToGet"
  | "nothingToDrop"
  | "lightDim"
  | "lightOut"
  | "died";

export type ScottEvent =
  | { readonly kind: "message"; readonly message: number }
  | { readonly kind: "counter"; readonly value: number }
  /** The noun of this turn's command is printed as it was typed. */
  | { readonly kind: "echo" }
  | { readonly kind: "newline" }
  | { readonly kind: "clearScreen" }
  | { readonly kind: "pause" }
  | { readonly kind: "notice"; readonly notice: ScottNotice }
  /** An action asked for the room to be described. */
  | { readonly kind: "looked"; readonly sight: ScottSight }
  /** A moment for a display to catch up, if anything has changed. */
  | { readonly kind: "glanced"; readonly sight: ScottSight }
  /** The player's command is done, and the occurrences follow. */
  | { readonly kind: "timePassed" }
  | {
      readonly kind: "walked";
      readonly from: number;
      readonly direction: Direction;
      readonly to: number;
    }
  /** An item was got or dropped by its auto word. */
  | { readonly kind: "got" | "dropped"; readonly item: number; readonly isOneOfAll: boolean }
  | { readonly kind: "inventory"; readonly items: readonly number[] }
  | { readonly kind: "score"; readonly stored: number }
  | { readonly kind: "save" }
  | { readonly kind: "ended"; readonly result: AdventureResult };

/** Every other notice says why a command was not carried out. */
const HAPPENINGS: ReadonlySet<ScottNotice> = new Set([
  "darkIsDangerous",
  "brokeNeck",
  "lightDim",
  "lightOut",
  "died",
]);

export const isScottRefusal = (notice: ScottNotice): boolean => !HAPPENINGS.has(notice);
