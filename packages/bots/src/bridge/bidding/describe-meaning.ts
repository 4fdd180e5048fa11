import type { Meaning } from "./types.ts";

/** Names that say no more than the call itself. */
const BARE_NAMES = ["Pass", "Double", "Redouble"];

/** `Stayman (8+ HCP)`. */
export const nameMeaning = ({ name, promises }: Pick<Meaning, "name" | "promises">): string =>
  promises ? `${name} (${promises})` : name;

/** The name, the promises and the explanation. They follow the call, and so never repeat it. */
export function describeMeaning(meaning: Pick<Meaning, "name" | "promises" | "says">): string {
  const { name, promises, says } = meaning;
  if (!BARE_NAMES.includes(name)) return `${nameMeaning(meaning)}. ${says}`;
  return promises ? `${promises.charAt(0).toUpperCase()}${promises.slice(1)}. ${says}` : says;
}
