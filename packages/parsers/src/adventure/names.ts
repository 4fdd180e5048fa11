import type { Thing } from "@parlor/core/adventure/internal";

const SPECIFIC = new Set(["your", "his", "her", "their"]);

/** "a lamp", "some boots", "Maud". */
export const indefinite = ({ article, name }: Thing): string =>
  article === "" ? name : `${article} ${name}`;

/** "the lamp", "your hat", "Maud". */
export const definite = (thing: Thing): string =>
  thing.article === "" || SPECIFIC.has(thing.article) ? indefinite(thing) : `the ${thing.name}`;
