import { beside } from "../../terminal/columns.ts";
import type { Page } from "../../terminal/page.ts";
import { paragraph } from "./layout.ts";

const ENTRIES: readonly (readonly [string, string])[] = [
  ["Arrows, Enter", "Choose a call or card, and make it. Enter also hurries robots."],
  ["1n 4s p x xx", "Type a call. Its meaning shows before you press Enter."],
  ["sa h10 k", "Type a card. A rank alone will do where it names one card."],
  ["? or hint", "What a robot would do in your place, and why."],
  ["Ctrl-U, Ctrl-R", "Undo your last decision, and redo it."],
  ["Tab, Esc", "Turn to the next page, and come back to the table."],
  ["explain 2c", "What a call meant or would mean. The Auction page has them all."],
  ["claim", "Claim the rest. claim 3 is three more tricks; concede is none."],
  ["last", "The last trick."],
  ["next, replay", "After a board: go on, or play it again for no score."],
  ["export FILE", "Write the finished board to a .pbn, .lin, .dup or other file."],
  ["export link", "Show it as a handviewer link; or as pbn, or lin."],
  ["export all FILE", "Write every board of the match."],
  ["save FILE", "Write a copy of the game, which is saved after every move."],
  ["quit, Ctrl-C", "Leave. parlor resume comes back to the same card."],
];

const NOTES =
  "The robots bid Standard American, and ! marks an artificial call. When your robot partner declares, you play the hand. A star marks the card that won a trick.";

const MARGIN = 17;

export function helpPage(page: Page): string[] {
  const entries = ENTRIES.flatMap(([keys, text]) => {
    const name = page.colours.bold(keys);
    if (page.width < 50) return [name, ...paragraph(text, page)];
    return beside([[name], MARGIN], [paragraph(text, { ...page, width: page.width - MARGIN }), 0]);
  });
  return [...entries, "", ...paragraph(NOTES, page)];
}
