import { say } from "@parlor/games";
import { SEAT_NAMES, VULNERABILITY_NAMES } from "@parlor/games/bridge/frontend";
import { type BoardRecord, tagValue } from "@parlor/parsers/bridge";
import { type Page, paint } from "../../terminal/page.ts";

export const prose = (text: string | null, page: Page): string[] =>
  text ? paint(say(text), page) : [];

/** The board's number, room, dealer and vulnerability, as far as they are known. */
export function conditionLines(
  { board, dealer, vulnerable }: Pick<BoardRecord, "board" | "dealer" | "vulnerable">,
  room: string | null,
  page: Page,
): string[] {
  const conditions = [
    board && `Board ${board}`,
    room && `${room} room`,
    dealer && `${SEAT_NAMES[dealer]} deals`,
    vulnerable && VULNERABILITY_NAMES[vulnerable],
  ];
  const title = conditions.filter(Boolean).join(". ");
  return title ? paint(say(title, "heading"), page) : [];
}

export const titleLines = (record: BoardRecord, page: Page): string[] =>
  conditionLines(record, tagValue(record, "Room"), page);

export const ruleLines = (page: Page): string[] => [
  "",
  page.colours.dim("─".repeat(Math.min(page.width, 56))),
  "",
];
