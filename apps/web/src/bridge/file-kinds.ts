import { parseBoards, parseDealerScript } from "@parlor/parsers/bridge";
import { linkTo } from "../app/route.ts";
import { START } from "./analysis/address.ts";
import { CARD_PAGE } from "./conventions/address.ts";

const OF_BOARDS = /\.(?:pbn|lin|dup|bri|dge|dlm)$/i;
const OF_WORLDS = /\.(?:ya?ml|sao)$/i;

export const isDealerScript = (name: string, text: string): boolean =>
  /\.dlr$/i.test(name) || (text.trim() !== "" && parseDealerScript(text).ok);

/** Even one with a mistake, which the card's page will report. A world has no base. */
export const isConventionCard = (text: string): boolean =>
  /^base *: *\S+/im.test(text) && !/^rooms *:/m.test(text);

/** Boards are analysed, and can be played from there. A dealer script sets up a table. */
export function pageFor(name: string, head: string): string | null {
  if (isConventionCard(head)) return CARD_PAGE;
  if (OF_WORLDS.test(name)) return null;
  if (OF_BOARDS.test(name) || parseBoards(head).records.length > 0) return START;
  return isDealerScript(name, head) ? linkTo("bridge") : null;
}
