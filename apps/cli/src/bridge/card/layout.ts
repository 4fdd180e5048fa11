import type { ConventionCard } from "@parlor/core/bridge";
import { describeConventionCard, type LeadRow } from "@parlor/games/bridge";
import {
  type ChapterInWords,
  KEY_TO_RULES,
  LEAD_COLUMNS,
  showHolding,
} from "@parlor/games/bridge/frontend";
import { capitalise } from "@parlor/games/frontend";
import { beside, stacked, widthOf } from "../../terminal/columns.ts";
import type { Page } from "../../terminal/page.ts";
import { paragraph } from "../table/layout.ts";

/** Each line after the first is set further in. */
function hanging(text: string, margin: number, page: Page): string[] {
  const lines = paragraph(text, { ...page, width: page.width - margin - 2 });
  return lines.map((line, at) => " ".repeat(at === 0 ? margin : margin + 2) + line);
}

const heading = (text: string, page: Page): string[] =>
  paragraph(text, page).map(page.colours.bold);

const LEAD_MARGIN = 15;
const LEAST_TABLE_WIDTH = 60;

/** The two contracts side by side where there is room, and otherwise one after the other. */
function leadLines(leads: readonly LeadRow[], page: Page): string[] {
  const holdings = (row: LeadRow, column: "suit" | "notrump"): string =>
    row[column].map(showHolding).join(" ");
  const key = hanging("The card that we lead is in brackets.", 2, page);
  if (page.width < LEAST_TABLE_WIDTH)
    return [
      ...key,
      ...LEAD_COLUMNS.flatMap(([column, name]) =>
        hanging(`${name}: ${leads.map((row) => holdings(row, column)).join(" ")}`, 2, page),
      ),
      "",
    ];
  const each = Math.min(32, Math.floor((page.width - LEAD_MARGIN) / 2));
  const line = (label: string, [left = "", right = ""]: readonly string[]): string[] => {
    const cell = (text: string): string[] => paragraph(text, { ...page, width: each - 2 });
    return beside([[`  ${label}`], LEAD_MARGIN], [cell(left), each], [cell(right), 0]);
  };
  return [
    ...key,
    ...line(
      "",
      LEAD_COLUMNS.map(([, name]) => name),
    ),
    ...leads.flatMap((row) =>
      line(
        row.label,
        LEAD_COLUMNS.map(([column]) => holdings(row, column)),
      ),
    ),
    "",
  ];
}

/** `whose` says who plays it. */
export function cardLines(card: ConventionCard, page: Page, whose?: string): string[] {
  const { title, sections } = describeConventionCard(card);
  const blocks = sections.map((section) => {
    const margin = 4 + Math.max(0, ...section.calls.map(({ auction }) => widthOf(auction)));
    const room = { ...page, width: page.width - margin };
    return [
      ...heading(section.title, page),
      ...section.calls.flatMap(({ auction, meaning }) =>
        beside([hanging(auction, 2, page), margin], [paragraph(meaning, room), 0]),
      ),
      ...(section.calls.length > 0 && section.notes.length > 0 ? [""] : []),
      ...(section.leads ? leadLines(section.leads, page) : []),
      ...section.notes.flatMap(({ label, text }) => hanging(`${label}: ${text}`, 2, page)),
    ];
  });
  return stacked(heading(whose ? `${whose}: ${title}` : title, page), ...blocks);
}

function sectionLines(
  { title, after, rules, ...section }: ChapterInWords["sections"][number],
  page: Page,
): string[] {
  const labelled = (label: string, text: string | null, margin: number): string[] =>
    text ? hanging(`${label}: ${text}`, margin, page) : [];
  return [
    ...heading(title, page),
    ...after.flatMap((auction) => labelled("After", auction, 0)),
    ...labelled("If", section.if, 0),
    ...rules.flatMap((rule) => [
      ...labelled(
        capitalise(rule.call),
        rule.name === rule.call ? rule.says : `${rule.name}. ${rule.says}`,
        2,
      ),
      ...labelled("If", rule.if, 6),
      ...labelled("Shows", rule.shows, 6),
      ...labelled("Also wants", rule.needs, 6),
    ]),
  ];
}

export const rulesLines = (
  title: string,
  chapters: readonly ChapterInWords[],
  page: Page,
): string[] =>
  stacked(
    heading(`The rules of ${title}`, page),
    KEY_TO_RULES.flatMap((line) => hanging(line, 0, page)),
    ...chapters.flatMap((chapter, at) => [
      heading(`${at + 1}. ${chapter.title.toUpperCase()}`, page),
      ...chapter.sections.map((section) => sectionLines(section, page)),
    ]),
  );
