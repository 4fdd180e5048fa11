import type {
  Chapter,
  Force,
  Rule,
  Section,
  System,
} from "../../packages/bots/src/bridge/index.ts";
import {
  auctionInWords,
  callInWords,
  conditionInWords,
  handInWords,
  suitInWords,
} from "./words.ts";

export const CARD_FILE: URL = new URL("../../docs/reference/convention-card.md", import.meta.url);

const KEY = `This is what the robots play. \`npm run convention-card\` writes it from [their rules](bidding-systems.md).

- An auction starts at the opening bid, and the opponents' calls are in brackets. … stands for any earlier calls.
- *M* is a major, *m* a minor, *oM* and *om* the other one, and *x*, *y*, *z* and *w* any suits, all different.
- A robot makes the first call that its hand fits. What it "also wants" is its own style, which partner cannot count on.
- HCP are high-card points. Points add one for each card past a suit's fourth. "Between us" adds the least that partner has shown.`;

const FORCES: Readonly<Record<Force, string>> = {
  round: "Forcing.",
  game: "Forcing to game.",
  takeout: "For takeout.",
  invite: "Invitational.",
  signoff: "To play.",
};

const row = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;

const lines = (...parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join("<br>");

function ruleRow(rule: Rule): string {
  const says = rule.says.replace(/\{(\w+)\}/g, (_, letter: string) => suitInWords(letter));
  const marks = [
    rule.artificial && "Artificial.",
    rule.force && FORCES[rule.force],
    rule.agrees && `Agrees ${suitInWords(rule.agrees)}.`,
  ].filter(Boolean);
  return row([
    lines(callInWords(rule.call), rule.if && `If: ${conditionInWords(rule.if)}`),
    lines(
      rule.shows && handInWords(rule.shows),
      rule.needs && `Also wants: ${handInWords(rule.needs)}`,
    ),
    lines(`**${rule.name}.** ${says}`, marks.join(" ")),
  ]);
}

function sectionBlocks({ title, after, if: condition, rules }: Section): string[] {
  const setting = [after].flat().map((auction) => `- After: ${auctionInWords(auction)}`);
  if (condition) setting.push(`- If: ${conditionInWords(condition)}`);
  const table = [
    row(["Call", "Shows", "Meaning"]),
    row(["---", "---", "---"]),
    ...rules.map(ruleRow),
  ];
  return [`### ${title}`, setting.join("\n"), table.join("\n")];
}

const linkTo = ({ title }: Chapter): string =>
  `[${title}](#${title
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-")})`;

/** The whole system, as Markdown. */
export function conventionCard(system: System): string {
  const chapters = [...system.chapters, system.judgement];
  const blocks = [
    `# Convention card: ${system.name}`,
    KEY,
    chapters.map((chapter, at) => `${at + 1}. ${linkTo(chapter)}`).join("\n"),
    ...chapters.flatMap(({ title, sections }) => [
      `## ${title}`,
      ...sections.flatMap(sectionBlocks),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}
