import type { Convention } from "../convention.ts";

export const WEAK_JUMP_SHIFTS: Convention = {
  title: "Weak jump shifts over an overcall",
  sections: [],
  replaces: {
    "jump-shift-over-overcall": [
      {
        name: "Weak jump",
        call: "^z",
        if: "2 level",
        shows: "6+ z, 2-6 hcp",
        needs: "1+ honours z, 0-5 hcp or 7+ z",
        force: "signoff",
        says: "Long {z} and a weak hand.",
      },
      {
        name: "Weak jump",
        call: "^z",
        if: "3 level",
        shows: "6+ z, 3-8 hcp",
        needs: "7+ z, 1+ honours z; good z, 0-3 second",
        force: "signoff",
        says: "Long {z} and a weak hand.",
      },
    ],
  },
};
