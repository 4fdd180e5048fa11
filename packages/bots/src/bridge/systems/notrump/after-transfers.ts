import type { Rule, Section } from "../../bidding/system.ts";
import { BLACKWOOD } from "./answers.ts";
import { gameAtEitherLevel, QUANTITATIVE_RAISE } from "./responses.ts";

const GAME: Rule = {
  name: "Game in a major",
  call: "4M",
  shows: "8+ fit M, 25-32 combined M",
  needs: "23+ combined or 7+ M or 0-1 short or 9+ fit M",
  force: "signoff",
  agrees: "M",
  says: "We have eight {M}, and enough for game.",
};

const TOO_WEAK = { shows: "0-23 combined M", says: "Too weak for game, even so." } as const;

const BOTH_MAJORS = { name: "Both majors", id: "transfer-both-majors" } as const;

/** Responder's second call, and opener's answers to it. */
export const AFTER_TRANSFERS: readonly Section[] = [
  {
    title: "After a transfer to game",
    after: "... 4M[Transfer completed] -|X",
    rules: [
      { ...BLACKWOOD, needs: "6+ M, 28+ combined, 1+ short or controls" },
      {
        name: "Pass",
        call: "P",
        shows: "0-32 combined M",
        says: "Game is enough.",
      },
    ],
  },
  {
    title: "After a super-accept",
    after: "... [super-accept]|[super-accept-elsewhere] -|X",
    if: "agreed M",
    rules: [
      { ...GAME, shows: "24-31 combined M", needs: "0-30 combined M or 0-26 combined" },
      { ...TOO_WEAK, name: "Sign-off", call: "3M", force: "signoff" },
      { ...TOO_WEAK, name: "Pass", call: "P", if: "contract in M" },
    ],
  },
  {
    title: "After the transfer",
    after: [
      "... 2M[Transfer completed]|3M[Transfer completed] -|X",
      "... [Jacoby transfer] X -|XX -",
    ],
    if: "5+ shown M",
    rules: [
      {
        ...QUANTITATIVE_RAISE,
        shows: "5 M, 31-32 combined",
        needs: "semibalanced, 0-31 combined or 0-1 tops M",
        says: "Five {M} and a balanced hand. Bid a slam with a maximum.",
      },
      {
        name: "Choice of slams",
        id: "transfer-choice-of-slams",
        call: "5NT",
        shows: "5 M, 32-36 combined",
        needs: "semibalanced",
        force: "round",
        says: "Exactly five {M}, and enough for a slam. Bid six {M} with three, and otherwise 6NT.",
      },
      {
        name: "Gerber",
        id: "notrump-gerber",
        call: "4C",
        if: "2 contract level",
        shows: "6+ M, 32+ combined M",
        needs: "29+ combined, 1+ short",
        force: "round",
        artificial: true,
        agrees: "M",
        says: "We will play in {M}. How many aces do you have?",
      },
      GAME,
      {
        ...BOTH_MAJORS,
        call: "3H",
        if: "M > H",
        shows: "5+ H, 5+ S, 27+ combined",
        force: "game",
        says: "Five cards in each major, and hopes of a slam.",
      },
      {
        ...BOTH_MAJORS,
        call: "4H",
        if: "M > H",
        shows: "5+ H, 5+ S, 23-30 combined",
        says: "Five cards in each major. Choose a game.",
      },
      {
        ...BOTH_MAJORS,
        call: "2S",
        if: "H >= M",
        shows: "5+ H, 5+ S, 22-24 combined",
        force: "invite",
        says: "Five cards in each major, and nearly enough for game.",
      },
      {
        name: "Second suit",
        id: "transfer-second-suit",
        call: "3m",
        if: "not theirs m",
        shows: "4+ m, 25+ combined",
        needs: "5+ m or 0-1 short or 29+ combined; not guards, 27+ combined",
        force: "game",
        says: "A second suit, and enough for game.",
      },
      {
        name: "Second suit",
        id: "notrump-minor-slam-try",
        call: "4m",
        if: "3 contract level",
        shows: "4+ m, 29+ combined",
        needs: "5+ m or 31+ combined",
        force: "game",
        says: "A second suit, and hopes of a slam.",
      },
      {
        name: "Invitation",
        id: "notrump-major-invitation",
        call: "3M",
        if: "2 contract level, contract in M",
        shows: "8+ fit M, 23-25 combined M",
        needs: "21+ combined or 24+ combined M, 22+ combined or good M or 0-1 short or 9+ fit M",
        force: "invite",
        agrees: "M",
        says: "Long {M}. Bid game with more than a minimum.",
      },
      ...gameAtEitherLevel({
        name: "Choice of games",
        call: "3NT",
        shows: "5 M",
        says: "Exactly five {M}, and enough for game. Correct with three.",
      }),
      {
        name: "Transfer invitation",
        id: "notrump-invitation",
        call: "2NT",
        shows: "5 M, 23-24 combined",
        force: "invite",
        says: "Exactly five {M}, and nearly enough for game.",
      },
      {
        name: "Sign-off",
        call: "_M",
        if: "not contract in M",
        shows: "0-23 combined",
        force: "signoff",
        says: "A weak hand with long {M}.",
      },
      {
        name: "Pass",
        call: "P",
        shows: "0-23 combined",
        says: "A weak hand, which only wanted to play in {M}.",
      },
    ],
  },
  {
    title: "Choosing between responder's majors",
    after: "... ?M[Transfer completed] - [transfer-both-majors] -",
    rules: [
      {
        name: "Game in a major",
        call: "4M",
        shows: "3+ M, 24+ combined M",
        needs: "M >= oM",
        agrees: "M",
        says: "A fit in {M}, and enough for game.",
      },
      {
        name: "Game in a major",
        call: "4oM",
        shows: "3+ oM, 24+ combined oM",
        agrees: "oM",
        says: "A fit in {oM}, and enough for game.",
      },
      {
        name: "Preference",
        call: "_M",
        shows: "3+ M",
        needs: "M > oM",
        force: "signoff",
        says: "A minimum that prefers {M}.",
      },
      { name: "Pass", call: "P", shows: "3+ oM", says: "I am content with your second suit." },
    ],
  },
  {
    title: "Answering a second suit",
    after: "... 3m[transfer-second-suit] -|X",
    if: "5+ partner M",
    rules: [
      {
        name: "Support",
        call: "3M",
        shows: "3+ M, 2+ extra M",
        agrees: "M",
        says: "Support for {M} and a good hand, leaving room to try for a slam.",
      },
      {
        name: "Support",
        id: "notrump-slam-refused",
        call: "4M",
        shows: "3+ M, 0-1 extra M",
        agrees: "M",
        says: "Support for {M}, but a minimum.",
      },
      {
        name: "Raise",
        call: "4m",
        shows: "2 M, 4+ m",
        needs: "not guards",
        agrees: "m",
        says: "Support for {m}, and a weak spot for notrump.",
      },
      {
        name: "Game in notrump",
        id: "notrump-no-slam",
        call: "3NT",
        shows: "2 M",
        says: "Only two {M}.",
      },
    ],
  },
  {
    title: "Choosing a slam",
    after: "... [transfer-choice-of-slams] -",
    if: "5+ partner M",
    rules: [
      { name: "Small slam", call: "6M", shows: "3+ M", says: "Three or more {M}." },
      { name: "Small slam", call: "6NT", shows: "2 M", says: "Only two {M}." },
    ],
  },
];
