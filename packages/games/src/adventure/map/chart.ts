export interface Transition {
  readonly from: number;
  readonly event: number;
  readonly to: number;
  /** Whether a door or a condition stands in the way. */
  readonly isGuarded: boolean;
}

/** An adventure's rooms as a state machine. */
export interface Chart {
  readonly title: string;
  readonly start: number;
  /** By ordinal. The `id` is the author's name for it, and the `name` the player's. */
  readonly rooms: readonly { readonly id: string; readonly name: string }[];
  /** By ordinal: the twelve directions, and then every other command that moves the player. */
  readonly events: readonly string[];
  readonly transitions: readonly Transition[];
}
