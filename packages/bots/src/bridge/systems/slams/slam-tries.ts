import type { ConventionCard } from "@parlor/core/bridge";
import type { Chapter, Rule } from "../../bidding/system.ts";

type Kind = Exclude<ConventionCard["blackwood"], "none">;

/** Wide, so that simulation may ask with a hand that is better than its points. */
const SLAM_IN_VIEW = "27+ combined x";
/** With a control bid to hand, or after one, the ask can wait for a better hand. */
export const SLAM_VALUES = "32+ slam x";
/** The answer cannot tell which suit is open, so it takes more to ask with one uncontrolled. */
const canAsk = (least: number): string =>
  `${least}+ slam x, covered; ${least + 1.5}+ slam x, 1+ short`;
const NOT_OVER_4NT = "not 4 contract level or not contract in NT";

/** Every answer but the first is past five clubs, so the second must be enough for six, or unlikely. */
const TO_ASK_IN_CLUBS: Readonly<Record<Kind, string>> = {
  plain: "2+ aces",
  "1430": "2+ keycards x, 4+ keycards x or 28+ combined",
  "3014": "3+ keycards x",
};

/** 4NT with x as trumps. */
function ask(kind: Kind): Rule {
  const isPlain = kind === "plain";
  return {
    name: isPlain ? "Blackwood" : "Roman Key Card",
    id: "Blackwood",
    call: "4NT",
    force: "round",
    artificial: true,
    agrees: "x",
    says: isPlain
      ? "How many aces do you have? Trumps are {x}."
      : "How many key cards do you have: the aces and the king of {x}?",
  };
}

/** The lower the trumps, the more the asker needs, or a poor answer would take the side past five. */
function asks(kind: Kind, shows: string, inMajor: string, inMinor: string = inMajor): Rule[] {
  const isPlain = kind === "plain";
  const rule = (trumps: string, hands: string, least: string): Rule => ({
    ...ask(kind),
    if: trumps,
    shows,
    needs: hands
      .split("; ")
      .map((hand) => `${hand}, ${least}`)
      .join("; "),
  });
  return [
    rule("x > H", inMajor, isPlain ? "1+ aces" : "1+ keycards x"),
    rule(
      "major x, S > x",
      inMajor,
      isPlain ? "1+ aces" : "1+ keycards x, 2+ keycards x or queen x",
    ),
    rule("not major x, x > C", inMinor, isPlain ? "1+ aces" : "2+ keycards x"),
    rule("D > x", inMinor, TO_ASK_IN_CLUBS[kind]),
  ];
}

export const asksAfterPreEmpts = (kind: Kind): Chapter => ({
  title: "Slams after a pre-empt",
  sections: [
    {
      title: "Trying for a slam after a pre-empt",
      after: "2x[Weak two]|3x[Three-level pre-empt]|4x[Four-level pre-empt] -|X",
      rules: asks(
        kind,
        "2+ x, 16+ hcp",
        "3+ aces, 0-4 losers, 1+ short; 3+ x, 4.5+ quick, 0-5 losers, controls; 28+ slam x, 2+ aces",
      ),
    },
  ],
});

/** Against an opening hand, points for shape flatter us: theirs are in aces and kings. */
const asksWhoeverOpened = (
  kind: Kind,
  shows: string,
  inMajor: string,
  inMinor?: string,
): Rule[] => {
  const when = (condition: string, rules: readonly Rule[]): Rule[] =>
    rules.map((rule) => ({ ...rule, if: `${rule.if}, ${condition}` }));
  return [
    ...when("we opened or 0-9 their points", asks(kind, shows, inMajor, inMinor)),
    ...when("not we opened, 10+ their points", asks(kind, shows, "34.5+ slam x, covered")),
  ];
};

/** When to bid 4NT. */
export const slamAsks = (kind: Kind): Chapter => ({
  title: "When to ask for aces",
  sections: [
    {
      title: "Asking for aces when there is room to show controls",
      after: ["... 3? -", "... 4C[Control bid]|4D[Control bid] -"],
      if: "agreed x, major x, partner has bid, not in game, game forced or contract in x or 4 contract level, game forced or not contested, not signed off, 5+ partner points",
      rules: asks(kind, SLAM_IN_VIEW, `${SLAM_VALUES}, covered, 1+ short`),
    },
    {
      title: "When partner has no control to show",
      after: "... [Control bid] -|X [Return to trumps] -",
      if: "agreed x",
      rules: asks(kind, SLAM_IN_VIEW, `${SLAM_VALUES}, covered, 1+ short`),
    },
    {
      title: "Trying for a slam in an agreed suit",
      after: "... *",
      if: `agreed x, partner has bid, I have bid or 3+ contract level, 1-4 contract level, ${NOT_OVER_4NT}, 3+ partner points`,
      rules: asksWhoeverOpened(kind, SLAM_IN_VIEW, canAsk(30.5), canAsk(30)),
    },
    {
      title: "Asking for aces over partner's suit",
      after: "... ?x(natural) *",
      if: "not agreed, not theirs x, I have bid or 3+ contract level, 5+ partner points",
      rules: asksWhoeverOpened(kind, `8+ fit x, ${SLAM_IN_VIEW}`, canAsk(30)),
    },
    {
      title: "Asking for aces with a suit of one's own",
      after: "... ?? -",
      if: "not agreed, not contract in NT, mine x, 5+ shown x, 6+ partner points",
      rules: asksWhoeverOpened(kind, `8+ fit x or 7+ x, ${SLAM_IN_VIEW}`, canAsk(30.5)),
    },
  ],
});

/** A person's 4NT where a robot would go more slowly. With no suit agreed, the last one bid is trumps. */
export function directAsks(kind: Kind): Chapter {
  const rules: Rule[] = [{ ...ask(kind), shows: "3+ x, 26+ combined x", only: "reading" }];
  const title = "A direct ask for aces";
  const noRaise = "not contract in NT or contract is artificial or not our contract";
  return {
    title,
    sections: [
      { title, after: "... *", if: `raised x, partner has bid, ${NOT_OVER_4NT}`, rules },
      {
        title,
        after: ["... ?x(natural) *", "... ?x(natural) * * *", "... ?x(natural) * * * * *"],
        if: `partner has bid, not theirs x, ${noRaise}`,
        rules,
      },
    ],
  };
}
