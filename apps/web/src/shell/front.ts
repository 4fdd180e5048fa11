import type { Log, Vocabulary } from "@parlor/core";
import type { Beat, Box, Reply, Scene, Table, Think } from "@parlor/games";
import type { FunctionComponent } from "preact";

export interface GamePageProps {
  /** `null` for a new game. */
  readonly saveId: string | null;
  /** The rest of the address. */
  readonly detail: string | null;
}

export interface SetupProps<T extends Vocabulary> {
  /** Without a seed, the game gets a fresh one. */
  onStart(options: T["options"], seed?: string): void;
}

export interface ScreenProps<T extends Vocabulary> {
  readonly table: Table<T>;
  readonly scene: Scene<T>;
  /** The whole game so far. */
  readonly beats: Log<Beat<T>>;
  /** Asks the bot, in its worker. Rejects if that crashes: see `noAdvice`. */
  readonly think: Think<T>;
  /** Makes a move. The shell shows the reason if it is refused. */
  play(move: T["move"]): Promise<boolean>;
  /** While a screen holds something back, the shell gives no hint and reads out no news. */
  setVeiled(isVeiled: boolean): void;
  /** Takes over the toolbar's Hint, for a screen that has its own place for the answer. */
  setHinter(hint: () => void): void;
  /** Has the shell deal with the reply to a typed line. */
  onReply(reply: Reply): void;
}

/** How one game appears on the site. */
export interface Front<T extends Vocabulary> {
  readonly box: Box<T>;
  readonly Setup: FunctionComponent<SetupProps<T>>;
  readonly Screen: FunctionComponent<ScreenProps<T>>;
  /** How to play with this screen's controls. */
  help(view: T["view"]): readonly string[];
  /** What screen readers are asked, where the screen does not ask what the wording would. */
  ask?(view: T["view"]): string | null;
  /** The screen tells screen readers what happens, so the shell does not. */
  readonly isSelfVoicing?: boolean;
  /** Starts a worker that exposes the box's bot. */
  spawnBot(): Worker;
  /** Where one control makes several moves, undo and redo pass over the scenes between them. */
  isMidStep?(scene: Scene<T>): boolean;
}
