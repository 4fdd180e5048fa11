import type { Suit } from "@parlor/core/bridge";
import type { Rule, Section } from "../../bidding/system.ts";

/** Ten trumps are as good as the queen. */
export const QUEEN = "queen x or 10+ fit x";
const NO_QUEEN = "not queen x, 0-9 fit x";
const ALL = "5+ ourkeycards x";
const ENOUGH = "4+ ourkeycards x";
const GRAND_IN_VIEW = "31+ slam x or 0-3 losers";

const KING_ASK: Rule = {
  name: "King ask",
  call: "5NT",
  shows: ALL,
  needs: GRAND_IN_VIEW,
  force: "round",
  artificial: true,
  says: "We have every key card and the queen of {x}. Show your cheapest king.",
};

/** The next suit that is not trumps asks. Above five of trumps, it is a try for seven. */
function queenAsks(answer: string, next: string, afterNext: string): Section {
  const ask = {
    name: "Queen ask",
    force: "round",
    artificial: true,
    says: "Do you have the queen of {x}?",
  } as const;
  const asks = (suit: string, when: string): Rule[] => [
    {
      ...ask,
      call: `5${suit}`,
      if: `${when}, x > ${suit}`,
      shows: `${ENOUGH}, not queen x`,
      needs: `0-9 fit x, 4 ourkeycards x or ${GRAND_IN_VIEW}`,
    },
    {
      ...ask,
      call: `5${suit}`,
      if: `${when}, ${suit} > x`,
      shows: `${ALL}, not queen x`,
      needs: `0-9 fit x, ${GRAND_IN_VIEW}`,
    },
  ];
  return {
    title: "Asking for the queen of trumps",
    after: `... [Blackwood] - ${answer}[Key cards] -|X`,
    if: "agreed x",
    rules: [...asks(next, `not agreed ${next}`), ...asks(afterNext, `agreed ${next}`)],
  };
}

/** Every slam has a rule here, so that none is left to judgement, which does not count key cards. */
const grandSlams = (needs: string): Rule[] => [
  {
    name: "Grand slam",
    call: "7x",
    shows: ALL,
    needs,
    force: "signoff",
    says: "We have every key card, and I can count thirteen tricks.",
  },
  {
    name: "Grand slam",
    call: "7NT",
    shows: ALL,
    force: "signoff",
    only: "simulation",
    says: "We have every key card, and thirteen tricks without a ruff.",
  },
  {
    name: "Grand slam",
    call: "7y",
    if: "not theirs y",
    shows: `${ALL}, 8+ fit y or 6+ y`,
    force: "signoff",
    only: "simulation",
    says: "We have every key card, and {y} should be better trumps.",
  },
];

const smallSlams = (needs: string): Rule[] => [
  {
    name: "Pass",
    call: "P",
    if: "our contract, contract in x, 6 contract level",
    says: "Six is enough.",
  },
  {
    name: "Small slam",
    call: "6x",
    shows: ENOUGH,
    needs,
    force: "signoff",
    says: "At most one key card is missing.",
  },
  {
    name: "Small slam",
    call: "6NT",
    shows: ENOUGH,
    force: "signoff",
    only: "simulation",
    says: "At most one key card is missing, and we need no ruffs.",
  },
  {
    name: "Small slam",
    call: "6y",
    if: "not theirs y",
    shows: `${ENOUGH}, 8+ fit y or 6+ y`,
    force: "signoff",
    only: "simulation",
    says: "At most one key card is missing, and {y} should be better trumps.",
  },
];

const STOPS: readonly Rule[] = [
  {
    name: "Sign-off",
    call: "5x",
    shows: "0-4 ourkeycards x",
    force: "signoff",
    says: "Too much may be missing for a slam. Bid on only with the higher number of key cards.",
  },
  // There is no sign-off for partner to bid on over, but three key cards would be eleven points.
  {
    name: "Small slam",
    call: "6x",
    if: "0 jumps",
    shows: "1-2 ourkeycards x, 28+ combined",
    needs: "29+ combined",
    force: "signoff",
    says: "With our points, you must have the higher number of key cards.",
  },
  {
    name: "Pass",
    call: "P",
    if: "contract in x or not our contract, not balancing or our contract or doubled",
    shows: "0-4 ourkeycards x",
    says: "Too much is missing for a slam, so we stop here.",
  },
  {
    name: "Penalty double",
    call: "X",
    shows: "0-4 ourkeycards x",
    says: "We have no slam, so we take what we can.",
  },
  {
    name: "Relay to five notrump",
    call: "5S",
    if: "not major x, not contract in x, contract in y, y > x",
    shows: "0-3 ourkeycards x",
    needs: "2+ short or 0-2 ourkeycards x, stoppers",
    force: "round",
    artificial: true,
    says: "Two key cards are missing and we are past five {x}. Please bid 5NT.",
  },
  {
    name: "Sign-off",
    call: "6x",
    if: "0 jumps",
    force: "signoff",
    says: "The answer has taken us past five {x}.",
  },
];

const placing = (after: string | readonly string[], rules: readonly Rule[]): Section => ({
  title: "Placing the contract after key cards",
  after,
  if: "agreed x",
  rules,
});

const WITHOUT_QUEEN = `${ALL}; ${QUEEN}; 9+ fit x, 33+ slam x`;

export const AFTER_KEY_CARDS: readonly Section[] = [
  queenAsks("5C", "D", "H"),
  queenAsks("5D", "H", "S"),
  placing("... [Blackwood] * [two-with-queen] *", [
    KING_ASK,
    ...grandSlams("36+ slam x"),
    ...smallSlams(ENOUGH),
    ...STOPS,
  ]),
  placing(
    ["... [Blackwood] * [two-without-queen] *", "... [Queen denial] *"],
    [
      { ...KING_ASK, shows: `${ALL}, ${QUEEN}` },
      ...grandSlams(`36+ slam x, ${QUEEN}`),
      ...smallSlams(WITHOUT_QUEEN),
      ...STOPS,
    ],
  ),
  placing("... [Blackwood] * [none-or-three]|[one-or-four] *", [
    { ...KING_ASK, shows: `${ALL}, ${QUEEN}` },
    ...grandSlams(`36+ slam x, ${QUEEN}`),
    ...smallSlams(ENOUGH),
    ...STOPS,
  ]),
  placing("... [Blackwood] - 5NT[Key cards]|6?[Key cards] *", [
    ...grandSlams(`35+ slam x, ${QUEEN}`),
    ...smallSlams(ENOUGH),
    ...STOPS,
  ]),
  placing("... [higher-number] *", [...grandSlams(`36+ slam x, ${QUEEN}`), ...smallSlams(ENOUGH)]),
  placing("... ?y[King] *", [
    ...grandSlams("33+ slam x or 0-3 losers, 2+ y or 35.5+ slam x"),
    ...smallSlams(ENOUGH),
    ...STOPS,
  ]),
  placing("... ?y[Trump queen] *", [
    ...grandSlams("34+ slam x or 0-3 losers, 2+ y or 35.5+ slam x"),
    ...smallSlams(ENOUGH),
    ...STOPS,
  ]),
  placing("... [Trump queen]|[No king] *", [
    ...grandSlams("35.5+ slam x or 0-2 losers"),
    ...smallSlams(ENOUGH),
    ...STOPS,
  ]),
  {
    title: "Answering the queen ask",
    after: "... [Queen ask] -|X",
    if: "agreed x",
    rules: [
      {
        name: "Queen denial",
        call: "_x",
        shows: NO_QUEEN,
        says: "I do not have the queen of {x}.",
      },
      ...cheapestKings((suit) => ({
        name: "Trump queen",
        shows: `${QUEEN}, king ${suit}`,
        says: `The queen of {x} or a ten-card fit, and the king of {${suit}}.`,
      })),
      {
        name: "Trump queen",
        call: "6x",
        if: "1 jumps",
        shows: QUEEN,
        says: "The queen of {x} or a ten-card fit, and no king that I can show.",
      },
      {
        name: "Trump queen",
        call: "5NT",
        shows: QUEEN,
        force: "round",
        artificial: true,
        says: "The queen of {x} or a ten-card fit, and no king that I can show.",
      },
    ],
  },
  {
    title: "Showing a king",
    after: "... [Key cards]|[Queen denial] * 5NT[King ask] -|X",
    if: "agreed x",
    rules: [
      {
        name: "Grand slam",
        call: "7x",
        shows: "2+ kings, 5+ extra x",
        needs: "3+ kings",
        force: "signoff",
        says: "With every key card ours, I have enough to spare for seven.",
      },
      ...cheapestKings((suit) => ({
        name: "King",
        shows: `king ${suit}`,
        says: `The king of {${suit}}, and no cheaper one.`,
      })),
      { name: "No king", call: "6x", says: "No king that I can show without going past six {x}." },
    ],
  },
];

/** A rule for each side suit, in the order of the bids, up to six of trumps. */
function cheapestKings(ruleFor: (suit: Suit) => Pick<Rule, "name" | "shows" | "says">): Rule[] {
  const bids = [
    [5, "H"],
    [5, "S"],
    [6, "C"],
    [6, "D"],
    [6, "H"],
  ] as const;
  return bids.map(([level, suit]) => ({
    ...ruleFor(suit),
    call: `${level}${suit}`,
    if: `0 jumps, not agreed ${suit}, 5 level or x > ${suit}`,
    force: "round",
    artificial: true,
  }));
}
