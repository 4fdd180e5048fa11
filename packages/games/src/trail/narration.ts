import type { TrailEvent, TrailView } from "@parlor/core/trail";
import { type Arrival, type Notice, type Supplies, TRAIL_MILES } from "@parlor/core/trail/internal";
import { match } from "ts-pattern";
import { capitalise, listed, type Passage, say } from "../text/passage.ts";
import { formatDate, formatDollars, formatLedger, formatNumber, ledgerOf } from "./figures.ts";
import { notices } from "./notices.ts";
import { castOf, partyOf } from "./party.ts";
import { nextLandmark } from "./route.ts";
import { DEATHS, summaryOf } from "./summary.ts";

function instructions({ rules }: TrailView): string[] {
  // The 1975 edition keeps two slips of the original: the distance, and what wards off sickness.
  const is1975 = rules === "1975";
  const distance = is1975 ? "2,000" : "2,040";
  const health = is1975
    ? "The more you carry, the less you will get sick."
    : "The better you eat, the less you will get sick.";
  return [
    `The year is 1847. Your family of five is leaving Independence, Missouri, for Oregon City, ${distance} miles to the west. With luck it will take five or six months.`,
    "You had saved $900, and the wagon took $200 of it. The rest must buy five things.",
    "- Oxen: a team costs $200 to $300, and a costlier one is faster.",
    `- Food: you need some every two weeks. ${health}`,
    "- Ammunition: a dollar buys 50 bullets, for hunting and for keeping off wolves and robbers.",
    "- Clothing: the mountains are cold, even in summer.",
    "- Supplies: medicine for the sick, and parts for the wagon.",
    "You need not spend it all. Forts along the way sell goods, though they charge more, and doctors want cash. Hunting brings in food too.",
    "To fire the rifle, type BANG and Enter. The quicker, the better.",
    is1975
      ? "Type amounts as bare numbers, with no dollar sign."
      : "Do not linger: winter closes the trail on December 20.",
  ];
}

export const RULES_IN_BRIEF: readonly string[] = [
  "Reach Oregon City alive. Each turn is two weeks: you may hunt or visit a fort, which costs 45 miles, and then you choose how well to eat.",
  "A party with less than $13 of food starves. A wound or a bad fever needs $20 for a doctor, sickness uses up supplies, and wolves or riders are deadly if you run out of bullets.",
];

export const help = ({ rules }: TrailView): string[] => [
  ...RULES_IN_BRIEF,
  rules === "1975"
    ? "Answer with bare numbers, and shoot by typing BANG."
    : "Answer with a number or a word, such as hunt or $200. In a shop, back returns to the last question. Shoot by typing BANG.",
];

const CONGRATULATIONS =
  "President James K. Polk sends his congratulations, and wishes you a good harvest.";

export const narrate = (event: TrailEvent, view: TrailView): Passage[] =>
  match(event)
    .with({ kind: "welcome" }, () => [
      say("The Oregon Trail", "heading"),
      say("Independence, Missouri, in the spring of 1847. The wagons are gathering to go west."),
    ])
    .with({ kind: "instructions" }, () => instructions(view).map((text) => say(text)))
    .with({ kind: "outfitted" }, ({ cash }) => [outfitted(cash, view), ...forgotten(view)])
    .with({ kind: "date" }, ({ date }) => [say(formatDate(date), "heading")])
    .with({ kind: "status" }, ({ miles, supplies }) => [status(miles, supplies, view)])
    .with({ kind: "died" }, ({ cause }) => [say(DEATHS[cause].story, "bad")])
    .with({ kind: "arrived" }, ({ arrival }) => [...arrived(arrival, view), ...closing(view)])
    .with({ kind: "condolences" }, () => [notice("condolences", view), ...closing(view)])
    .otherwise(({ kind }) => [notice(kind, view)]);

function notice(kind: Notice, view: TrailView): Passage {
  const [tone, text] = notices(castOf(view))[kind];
  // A role such as "your son" needs a capital to begin a sentence; a name stays as it was typed.
  return say(view.rules === "1975" ? text.replace(/[^.!]+[.!] ?/g, capitalise) : text, tone);
}

function outfitted(cash: number, view: TrailView): Passage {
  if (view.rules === "1975")
    return say(`The wagon is loaded. You have ${formatDollars(cash)} left.`);
  return say(`${listed(partyOf(view))} set out, with ${formatDollars(cash)} in the cash box.`);
}

function forgotten(view: TrailView): Passage[] {
  const missing = ledgerOf(view).filter(({ supply }) => supply !== "cash" && view[supply] === 0);
  if (view.rules === "1975" || missing.length === 0) return [];
  const names = listed(missing.map(({ name }) => `no ${name.toLowerCase()}`));
  return [say(`You have ${names}! Undo takes you back to the store.`, "bad")];
}

function status(miles: number, supplies: Supplies, view: TrailView): Passage {
  const next = nextLandmark(miles);
  const distance =
    view.rules === "modern" && next
      ? `Mile ${formatNumber(miles)} of ${formatNumber(TRAIL_MILES)}, and ${next.mile - miles} more to ${next.name}.`
      : `Miles traveled: ${formatNumber(miles)}.`;
  return say(`${distance} You have ${formatLedger(supplies)}.`, "status");
}

const arrived = (arrival: Arrival, view: TrailView): Passage[] => [
  say(formatDate(arrival.date), "heading"),
  say("The trail drops into the green Willamette Valley. You have reached Oregon City!", "good"),
  say(`You still have ${formatLedger(view)}.`),
  say(CONGRATULATIONS, "good"),
];

/** The last move's parting words, for a screen that lays the summary out itself. */
export const farewellOf = (events: readonly TrailEvent[], view: TrailView): string[] =>
  events.flatMap(({ kind }) => {
    if (kind === "arrived") return [CONGRATULATIONS];
    return kind === "kin_remark" || kind === "condolences" ? [notice(kind, view).text] : [];
  });

function closing(view: TrailView): Passage[] {
  const summary = view.rules === "modern" && summaryOf(view);
  if (!summary) return [];
  const { headline, facts, points, total, rank } = summary;
  return [
    say(headline, "heading"),
    ...facts.map((fact) => say(fact)),
    ...points.map(({ reason, points }) => say(`${reason}: ${formatNumber(points)}`, "aside")),
    say(`Score: ${formatNumber(total)}. Your rank is ${rank}.`, "good"),
  ];
}
