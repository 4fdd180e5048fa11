import type { Rule, Section } from "../../bidding/system.ts";
import {
  FORCING_MAJOR,
  FORCING_MINOR,
  gameAtEitherLevel,
  QUANTITATIVE_RAISE,
} from "./responses.ts";

const LONG_MINORS: readonly Rule[] = [
  { ...FORCING_MINOR, id: "stayman-minor" },
  {
    name: "Long minor",
    id: "notrump-minor-slam-try",
    call: "4m",
    if: "3 contract level, not theirs m, our contract",
    shows: "5+ m, 30+ combined",
    needs: "6+ m or 0-1 short",
    force: "game",
    says: "Long {m}, and hopes of a slam.",
  },
];

const GAME: Rule = {
  name: "Game in a major",
  call: "4M",
  force: "signoff",
  agrees: "M",
  says: "We have a fit in {M}, and enough for game.",
};

const INVITATION = { id: "notrump-invitation", force: "invite" } as const;

/** Responder's second call. */
export const AFTER_STAYMAN: readonly Section[] = [
  {
    title: "After Stayman over 3NT",
    after: "... 4C[Stayman] - 4x -",
    rules: [
      {
        name: "Pass",
        call: "P",
        if: "major x",
        shows: "4+ x, 0-32 combined x",
        says: "We have a fit in {x}, and too little for a slam.",
      },
      {
        name: "Sign-off",
        call: "4NT",
        shows: "0-32 combined",
        needs: "0-7 fit x",
        force: "signoff",
        says: "No fit. It is natural, and does not ask for aces.",
      },
    ],
  },
  {
    title: "After opener shows a major",
    after: "... 2M[Stayman reply]|3M[Stayman reply] *",
    rules: [
      {
        name: "Pass",
        call: "P",
        shows: "0-22 combined, 3+ M",
        needs: "0-22 combined M or 0-20 combined",
        says: "A weak hand, which was looking for a safer part-score.",
      },
      {
        name: "Invitation",
        id: "notrump-major-invitation",
        call: "3M",
        shows: "4+ M, 23-24 combined M",
        force: "invite",
        agrees: "M",
        says: "We have a fit in {M}. Bid game with more than a minimum.",
      },
      { ...GAME, if: "2 contract level", shows: "4+ M, 25-30 combined M" },
      { ...GAME, if: "3-4 contract level", shows: "4+ M, 24-30 combined M" },
      {
        name: "Gerber",
        id: "notrump-gerber",
        call: "4C",
        if: "2 contract level, our contract",
        shows: "4+ M, 33+ combined M",
        needs: "31+ combined, 1+ short",
        force: "round",
        artificial: true,
        agrees: "M",
        says: "We have a fit in {M}. How many aces do you have?",
      },
      {
        name: "Slam try",
        id: "notrump-slam-try",
        call: "3oM",
        if: "our contract",
        shows: "4+ M, 31+ combined M",
        force: "round",
        artificial: true,
        agrees: "M",
        says: "It says nothing of {oM}: we have a fit in {M}, and I have hopes of a slam.",
      },
      {
        name: "Slam try",
        id: "notrump-slam-try",
        call: "4H",
        if: "M > H, 3 contract level, our contract",
        shows: "4+ M, 31+ combined M",
        force: "round",
        artificial: true,
        agrees: "M",
        says: "It says nothing of hearts: we have a fit in {M}, and I have hopes of a slam.",
      },
      {
        ...INVITATION,
        name: "Five-card invitation",
        call: "2S",
        if: "not theirs S",
        shows: "5+ S, 0-3 H, 23-24 combined",
        says: "Five spades, and nearly enough for game.",
      },
      ...LONG_MINORS,
      { ...QUANTITATIVE_RAISE, shows: "0-3 M, 4 oM, 31-32 combined" },
      {
        ...INVITATION,
        name: "Stayman invitation",
        call: "2NT",
        shows: "0-3 M, 4+ oM, 23-24 combined",
        says: "My major is {oM}. Bid game with more than a minimum.",
      },
      ...gameAtEitherLevel({
        name: "Choice of games",
        call: "3NT",
        shows: "0-3 M, 4 oM",
        says: "My major is {oM}. Correct if you have four of them too.",
      }),
    ],
  },
  {
    title: "After opener denies a major",
    after: "... [stayman-denial] -|X",
    rules: [
      {
        name: "Pass",
        call: "P",
        if: "contract in D",
        shows: "0-22 combined, 4+ D",
        says: "A weak hand, which was looking for a safer part-score.",
      },
      {
        name: "Sign-off",
        call: "2D",
        shows: "0-22 combined, 4+ D",
        force: "signoff",
        says: "A weak hand, which was looking for a safer part-score.",
      },
      {
        ...INVITATION,
        name: "Five-card invitation",
        id: "stayman-two-of-a-major",
        call: "2M",
        if: "not theirs M",
        shows: "5+ M, 23-24 combined",
        says: "Five {M}, and nearly enough for game.",
      },
      { ...FORCING_MAJOR, id: "stayman-five-card-major" },
      ...LONG_MINORS,
      {
        ...INVITATION,
        name: "Invitation",
        call: "2NT",
        shows: "23-24 combined",
        says: "No fit. Bid 3NT with more than a minimum.",
      },
      QUANTITATIVE_RAISE,
      ...gameAtEitherLevel({
        name: "Game in notrump",
        call: "3NT",
        force: "signoff",
        says: "We have no fit in a major, but enough for game.",
      }),
    ],
  },
];
