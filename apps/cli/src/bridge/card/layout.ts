import type { ConventionCard } from "@parlor/core/bridge";
import { describeConventionCard } from "@parlor/games/bridge";
import { type ChapterInWords, KEY_TO_RULES } from "@parlor/games/bridge/frontend";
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
