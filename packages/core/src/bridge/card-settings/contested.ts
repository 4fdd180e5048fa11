import { oneOf, onOrOff, type Ungrouped } from "./setting.ts";

export const THEY_OPEN: readonly Ungrouped[] = [
  oneOf("jumpOvercalls", "jump overcalls", "What a jump in a new suit over their opening shows.", [
    ["weak", "weak jump overcalls", "A jump overcall shows a long suit and a weak hand."],
    ["strong", "strong jump overcalls", "A jump overcall shows a long suit and a strong hand."],
  ]),
  onOrOff(
    "michaels",
    "Michaels cue bids",
    "Two of their minor shows both majors; two of their major, the other major and a minor.",
  ),
  onOrOff("unusualNotrump", "unusual 2NT", "A jump to 2NT shows the two lowest unbid suits."),
  onOrOff(
    "responsiveDoubles",
    "responsive doubles",
    "When they raise over partner's takeout double or overcall, a double asks partner to choose a suit.",
  ),
  oneOf("notrumpDefence", "defence to 1NT", "What our calls mean when they open 1NT.", [
    ["natural", "a natural defence to 1NT", null],
    [
      "cappelletti",
      "Cappelletti",
      "Over their 1NT, 2♣ shows one long suit, 2♦ both majors, and 2♥ or 2♠ that suit and a minor.",
    ],
    ["landy", "Landy", "Over their 1NT, 2♣ shows both majors, and other suits are natural."],
    [
      "dont",
      "DONT",
      "Over their 1NT, a double shows one long suit, and 2♣, 2♦ or 2♥ that suit and a higher one.",
    ],
  ]),
];

export const THEY_INTERFERE: readonly Ungrouped[] = [
  onOrOff(
    "negativeDoubles",
    "negative doubles",
    "Responder's double of an overcall is for takeout, and shows the unbid majors.",
  ),
  onOrOff(
    "supportDoubles",
    "support doubles",
    "Below two of responder's major, opener's double or redouble shows exactly three cards in it.",
  ),
  onOrOff(
    "jordan",
    "Jordan 2NT",
    "Over their takeout double, 2NT is a good raise of opener's suit.",
  ),
  onOrOff(
    "lebensohl",
    "Lebensohl",
    "When they overcall our 1NT, 2NT asks for 3♣, so that weak hands and strong ones can both bid.",
  ),
];
