import type { Chapter } from "../../bidding/system.ts";
import { BOTH_HAVE_BID } from "./overcalls.ts";

export const WEAK_JUMP_OVERCALLS: Chapter = {
  title: "Weak jump overcalls",
  sections: [
    {
      title: "Jumping with a weak hand",
      after: ["1x", ...BOTH_HAVE_BID],
      if: "not they forced game",
      rules: [
        {
          name: "Weak jump overcall",
          id: "weak-overcall",
          call: "^y",
          if: "not theirs y, 2 level, not vulnerable",
          shows: "6+ y, 4-10 hcp",
          needs: "6 y, 0-3 theirs, good y, 0-4 second or 0-7 hcp; 6 y, 2+ honours y, 5-7 hcp",
          says: "Like a weak two: six fair {y} and less than an opening hand.",
        },
        {
          name: "Weak jump overcall",
          id: "weak-overcall",
          call: "^y",
          if: "not theirs y, 2 level, vulnerable",
          shows: "6+ y, 4-10 hcp",
          needs: "6 y, good y, 0-3 theirs, 0-4 second or 0-7 hcp; 7 y, 2+ honours y, 4 hcp",
          says: "Like a weak two: six good {y} and less than an opening hand.",
        },
        {
          name: "Weak jump overcall",
          id: "weak-overcall",
          call: "^y",
          if: "not theirs y, 3 level, not vulnerable",
          shows: "6+ y, 3-10 hcp",
          needs: "6 y, good y, 0-3 theirs, 5-9 hcp; 7 y, 1+ honours y, 0-9 hcp; 8 y, 0-3 hcp",
          says: "A long suit and a weak hand, to take away their room.",
        },
        {
          name: "Weak jump overcall",
          id: "weak-overcall",
          call: "^y",
          if: "not theirs y, 3 level, vulnerable",
          shows: "7+ y, 3-10 hcp",
          needs: "7 y, 2+ honours y, 5-9 hcp; 8 y, 0-3 hcp",
          says: "Like an opening bid of three: a long suit and a weak hand.",
        },
      ],
    },
    {
      title: "Asking about a weak jump overcall",
      after: "... 2y[Weak jump overcall] -",
      rules: [
        {
          name: "Feature ask",
          call: "2NT",
          shows: "15+ hcp, 2+ y",
          force: "round",
          artificial: true,
          says: "Asks for a side ace or king with a maximum, as after a weak two.",
        },
      ],
    },
    {
      title: "Showing a feature",
      after: "... 2y[Weak jump overcall] - 2NT -|X",
      rules: [
        {
          name: "Feature",
          call: "3z",
          shows: "8-10 hcp, 3+ hcp z",
          needs: "2+ z",
          force: "round",
          artificial: true,
          says: "A maximum, with a high card in {z}.",
        },
        {
          name: "Maximum",
          call: "3NT",
          shows: "9-10 hcp",
          says: "A maximum, with its strength in {y}.",
        },
        { name: "Minimum", call: "3y", shows: "4-8 hcp", says: "Nothing extra to show." },
      ],
    },
    {
      title: "After a maximum jump overcall",
      after: "... 2y[Weak jump overcall] - 2NT - [Feature]|[Maximum] -",
      rules: [
        {
          name: "Game in a major",
          call: "4y",
          if: "major y",
          force: "signoff",
          says: "Opposite a maximum, we have enough for game.",
        },
      ],
    },
  ],
};

export const STRONG_JUMP_OVERCALLS: Chapter = {
  title: "Strong jump overcalls",
  sections: [
    {
      title: "Jumping with a strong hand",
      after: ["1x", ...BOTH_HAVE_BID],
      if: "not they forced game",
      rules: [
        {
          name: "Strong jump overcall",
          call: "^y",
          if: "not theirs y, 2-3 level",
          shows: "6+ y, 13-17 hcp, good y",
          needs: "6.5+ tricks, 0-4 second",
          force: "invite",
          says: "Six or more good {y} and about seven tricks, inviting game.",
        },
      ],
    },
  ],
};

export const AFTER_JUMP_OVERCALLS: Chapter = {
  title: "After a jump overcall",
  sections: [
    {
      title: "Advancing a pre-emptive overcall",
      after: "... ?y[weak-overcall] *",
      rules: [
        {
          name: "Raise to game",
          call: "4y",
          if: "major y",
          shows: "8+ fit y, 16+ support y; 10+ fit y",
          needs: "0-1 short or 11+ fit y; 0-2 short, 11+ support y; 16+ support y",
          force: "signoff",
          agrees: "y",
          says: "Either to make, or to keep them out.",
        },
        {
          name: "Raise to game",
          call: "4y",
          if: "major y, not vulnerable, not our contract",
          shows: "10+ fit y",
          needs: "0-2 short",
          force: "signoff",
          agrees: "y",
          says: "Either to make, or to keep them out.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          if: "not major y",
          shows: "16+ hcp, 2+ y, stoppers",
          says: "A strong hand that expects to run partner's suit.",
        },
        {
          name: "New suit",
          call: "_M",
          if: "unbid M, 2-3 level, our contract",
          shows: "5+ M, 15+ hcp",
          needs: "6+ M or 17+ hcp",
          force: "round",
          says: "Good {M} and a strong hand. Raise if you can.",
        },
        {
          name: "Pre-emptive raise",
          call: "3y",
          shows: "3+ y, 0-14 hcp",
          needs: "0-2 short or 4+ y or 9+ hcp",
          force: "signoff",
          agrees: "y",
          says: "Nine trumps are worth the three level. It does not invite game.",
        },
      ],
    },
    {
      title: "Advancing a strong jump",
      after: "... ?y[Strong jump overcall]|?y[Balancing jump] *",
      rules: [
        {
          name: "Raise to game",
          call: "4y",
          if: "major y",
          shows: "2+ y, 24+ combined y; 1 y, 25+ combined y",
          needs: "0-30 combined y",
          force: "signoff",
          agrees: "y",
          says: "Support for your six cards, and enough for game.",
        },
        {
          name: "New suit",
          call: "_M",
          if: "unbid M, 2-3 level",
          shows: "5+ M, 23+ combined",
          force: "round",
          says: "Five or more {M}, on the way to game.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "23+ combined, stoppers",
          needs: "0-30 combined",
          says: "Their suit is stopped, and partner's should provide tricks.",
        },
        {
          name: "Raise",
          call: "3y",
          shows: "2+ y, 21-23 combined y",
          force: "invite",
          agrees: "y",
          says: "Support for your six cards. Bid game with a maximum.",
        },
      ],
    },
  ],
};
