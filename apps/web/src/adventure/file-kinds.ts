import { looksLikeScott } from "@parlor/games/adventure/frontend";
import { linkTo } from "../app/route.ts";

const OF_WORLDS = /\.(?:ya?ml|dat|sao)$/i;

export const pageFor = (name: string, head: string): string | null =>
  OF_WORLDS.test(name) || looksLikeScott(head) || /^rooms:/m.test(head)
    ? linkTo("adventure")
    : null;
