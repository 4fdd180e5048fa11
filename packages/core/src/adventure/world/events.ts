import type { Action, Deed } from "./world.ts";

/** A thing as it looked just then. */
export interface Sighting {
  readonly thing: number;
  readonly isWorn: boolean;
  /** `null` where there is no lid, or no switch. */
  readonly isOpen: boolean | null;
  readonly isOn: boolean | null;
  /** What can be seen in or on it, scenery aside. */
  readonly contents: readonly Sighting[];
}

export interface Scenery {
  readonly room: number;
  readonly description: string;
  /** The things that have a paragraph of their own. */
  readonly notices: readonly string[];
  readonly listed: readonly Sighting[];
  /** Things left off the list, whose contents must still be told. */
  readonly holders: readonly Sighting[];
  readonly exits: readonly number[];
}

/** Why something that was understood could not be done. */
export type Obstacle =
  | "gone"
  | "tooDarkToSee"
  | "tooDarkToDrop"
  | "fixed"
  | "person"
  | "handsFull"
  | "alreadyHeld"
  | "notHeld"
  | "notThere"
  | "kept"
  | "noContainer"
  | "noSupporter"
  | "insideItself"
  | "alreadyThere"
  | "unwearable"
  | "alreadyWorn"
  | "notWorn"
  | "noLid"
  | "alreadyOpen"
  | "alreadyClosed"
  | "locked"
  | "noLock"
  | "alreadyLocked"
  | "alreadyUnlocked"
  | "wrongKey"
  | "noSwitch"
  | "alreadyOn"
  | "alreadyOff"
  | "inedible";

/** Strings here are the author's text as it stood at the time; Parlor's own words come later. */
export type WorldEvent =
  | { readonly kind: "said"; readonly text: string }
  | { readonly kind: "described"; readonly scenery: Scenery }
  | { readonly kind: "darkness" }
  | {
      readonly kind: "walked";
      readonly from: number;
      readonly direction: number;
      readonly to: number;
    }
  | { readonly kind: "noWay"; readonly exits: readonly number[] }
  /** The next thing of a list is about to be dealt with. */
  | { readonly kind: "turnedTo"; readonly thing: number }
  | { readonly kind: "implied"; readonly action: Action; readonly thing: number }
  | {
      readonly kind: "did";
      readonly action: Action;
      readonly first: number;
      readonly second: number;
    }
  | { readonly kind: "balked"; readonly obstacle: Obstacle; readonly thing: number }
  | { readonly kind: "unanswered"; readonly deed: Deed }
  | { readonly kind: "examined"; readonly text: string; readonly sighting: Sighting }
  | { readonly kind: "searched"; readonly sighting: Sighting }
  | { readonly kind: "revealed"; readonly sighting: Sighting }
  | { readonly kind: "inventory"; readonly sightings: readonly Sighting[] }
  | { readonly kind: "topics"; readonly person: number; readonly subjects: readonly number[] }
  | { readonly kind: "scored"; readonly points: number }
  | { readonly kind: "ended"; readonly ending: number; readonly text: string };
