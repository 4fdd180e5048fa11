import type { ConventionCard, Debrief, MatchView } from "@parlor/core/bridge";
import { changesIn, choiceIn, isSameCard, USUAL_CARDS } from "@parlor/core/bridge/internal";
import { type Passage, say } from "../../../text/passage.ts";
import { type OfferedQuestion, reviewQuestions } from "./from-board.ts";

const WIDTH = 74;
/** As many words as fit on a line. */
const PIECE = /.{1,72}(?: |$)/g;

/** A standard card by its name, and any other as YAML on one line. */
function formatCard(card: ConventionCard): string {
  const changes = changesIn(card).map((one) => `${one.key}: ${choiceIn(card, one).word}`);
  return changes.length === 0 ? card.base : `{${[`base: ${card.base}`, ...changes].join(", ")}}`;
}

/** Nothing here is a person's own text, so no character needs escaping. */
const quoted = (text: string): string => (/^[\w./]+$/.test(text) ? text : `"${text}"`);

/** The command that asks a review's question, in lines that a shell will join. */
export function commandFor({ typed, scoring }: OfferedQuestion): string[] {
  const { hand, auction, dealer, vulnerable, deal, cards: { NS, EW } = USUAL_CARDS } = typed;
  const flags = {
    dealer,
    vulnerable,
    auction,
    ...(isSameCard(NS, EW)
      ? { system: formatCard(NS) }
      : { ns: formatCard(NS), ew: formatCard(EW) }),
    ...(typed.kind === "leads" ? { led: typed.led } : { try: typed.try, reached: typed.reached }),
    scoring,
    deal,
  };
  const words = [
    ...Object.entries(flags).flatMap(([name, value]) =>
      value === undefined ? [] : `--${name} ${quoted(value)}`,
    ),
    ...(typed.kind === "contracts" && typed.silentOpponents ? ["--silent-opponents"] : []),
  ];
  const lines = [`parlor bridge ${typed.kind} ${hand}`];
  for (const flag of words) {
    // Inside quotes an indent would be kept, so a long value is carried on without one.
    const [first = "", ...more] = flag.match(PIECE) ?? [];
    const line = lines.pop() ?? "";
    if (line.length + first.length < WIDTH) lines.push(`${line} ${first}`, ...more);
    else lines.push(`${line} `, `  ${first}`, ...more);
  }
  return lines.map((line, at) => (at < lines.length - 1 ? `${line}\\` : line));
}

/** The commands that simulate a board's lead and contract, each under a line that says what it asks. */
export function tellSimulations(view: MatchView, debrief: Debrief): Passage[] {
  const questions = reviewQuestions(view, debrief);
  if (questions.length === 0) return [say("This board has no auction to deal layouts from.")];
  return [
    say("Bad or unlucky? Run these in a shell, to try each choice on many layouts."),
    ...questions.flatMap((question) => [
      say(`${question.label}:`, "heading"),
      ...commandFor(question).map((line) => say(line, "verbatim")),
    ]),
  ];
}
