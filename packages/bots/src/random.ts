import { type Bot, pick, pickUp, type Vocabulary } from "@parlor/core";

/** Plays any game whose moves can be listed. */
export const randomBot = <T extends Vocabulary>(why: string): Bot<T> => ({
  advise: ({ prompt, chance }) => ({ move: pick(pickUp(chance), prompt.offer.moves), why }),
});
