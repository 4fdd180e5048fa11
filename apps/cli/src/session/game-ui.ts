import type { Vocabulary } from "@parlor/core";
import type { Box } from "@parlor/games";
import type { SeatClient } from "@parlor/games/frontend";
import type { Command } from "../commands/command.ts";
import type { Screen } from "../key-loop/screen.ts";
import type { Skin } from "../line-loop/skin.ts";
import type { Company } from "./company.ts";

/** How one game appears in a terminal. With neither skin nor screen it still plays, in lines. */
export interface GameUi<T extends Vocabulary = Vocabulary> {
  readonly box: Box<T>;
  /** What the menu offers. It asks only when there is more than one. */
  readonly variants: readonly Variant<T>[];
  readonly skin?: Skin<T>;
  /** A game with a screen plays on the key loop wherever the terminal allows. */
  createScreen?(client: SeatClient<T>, company?: Company): Screen<T>;
  /** The reason, for an ending that means the game could not go on. It sets the exit status. */
  failureIn?(outcome: T["outcome"]): string | null;
}

export interface Variant<T extends Vocabulary> {
  readonly label: string;
  readonly hint?: string;
  readonly options: T["options"];
}

/** A game's commands. They are declared on every start, so they import their game only when run. */
export interface GameCommands {
  declare(play: Command, simulate: Command): void;
  loadUi(): Promise<GameUi>;
}
