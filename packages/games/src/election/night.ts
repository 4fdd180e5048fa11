import {
  ELECTORS_TO_WIN,
  type ElectionView,
  SEATS,
  type Seat,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import {
  ALL_STATES,
  type BySeat,
  districtWinners,
  electorsFrom,
  leaderOf,
  type Result,
  rivalOf,
  strengthOf,
} from "@parlor/core/election/internal";
import { counted } from "../text/passage.ts";
import { candidateName } from "./candidates.ts";

/** The order in which election night calls the states. */
// biome-ignore format: a few lines read better than fifty-one
export const EAST_TO_WEST: readonly StateCode[] = [
  "ME", "RI", "NH", "MA", "VT", "CT", "NJ", "DE", "NY", "MD", "DC", "PA", "VA", "NC", "WV", "SC", "FL",
  "OH", "GA", "KY", "MI", "IN", "TN", "AL", "IL", "MS", "WI", "LA", "AR", "MO", "IA", "MN", "OK", "KS",
  "TX", "NE", "SD", "ND", "CO", "NM", "WY", "MT", "UT", "AZ", "ID", "NV", "CA", "WA", "OR", "AK", "HI",
];

const formatMillions = (votes: number): string => `${Number((votes / 1e6).toFixed(1))} million`;

/** With as many decimals as it takes to tell the two counts apart. */
export function formatVotes(votes: BySeat<number>, seat: Seat): string {
  const millions = (count: number, digits: number): string => (count / 1e6).toFixed(digits);
  const digits = [1, 2, 3, 6].find(
    (one) => millions(votes.first, one) !== millions(votes.second, one),
  );
  return `${millions(votes[seat], digits ?? 1)} million`;
}

export const EVERYONE_VOTES = "In this game everyone votes, even babies.";

/** The three things that the game is there to teach. */
export const LESSONS: readonly string[] = [
  `Each state has electors. Get ${ELECTORS_TO_WIN} of them and you are President!`,
  "States with lots of people have lots of electors.",
  "In almost every state, the winner takes all of the electors.",
];

export function headlineOf(view: ElectionView, { winner }: Result): string {
  return `${candidateName(view, winner)} is President!`;
}

function howItWasWon(view: ElectionView, { winner, electors, house }: Result): string[] {
  const name = candidateName(view, winner);
  if (!house) {
    return [
      `${name} won ${electors[winner]} electors to ${electors[rivalOf(winner)]}. It takes ${ELECTORS_TO_WIN} to win.`,
    ];
  }
  const tie =
    "It was a tie, 269 to 269! So the House of Representatives chose, with one vote for each state.";
  const simplified =
    "This part is simpler than real life: here each state votes for whoever won it.";
  if (house.first !== house.second)
    return [tie, `${name} got ${house[winner]} states to ${house[rivalOf(winner)]}.`, simplified];
  return [
    tie,
    `That was a tie too, 25 to 25! So ${name} wins for having the most votes.`,
    `${simplified} The real House would keep voting.`,
  ];
}

function popularVote(view: ElectionView, { winner, votes, isUpset }: Result): string {
  const most = isUpset ? rivalOf(winner) : winner;
  const lead = votes[most] - votes[rivalOf(most)];
  const margin =
    lead >= 1e6
      ? `${formatMillions(lead)} more people`
      : counted(lead, "more person", "more people");
  return isUpset
    ? `Surprise! ${margin} voted for ${candidateName(view, most)}, who still lost. Electors pick the President, so you can get the most votes and lose.`
    : `${margin} voted for ${candidateName(view, most)}, too. That does not always happen: you can get the most votes and still lose.`;
}

function bigAndSmall(view: ElectionView, winner: Seat): string {
  const won = ALL_STATES.filter(
    ({ code, electors }) => electorsFrom(code, view.leans[code], winner) === electors,
  );
  const bySize = won.toSorted((a, b) => b.electors - a.electors);
  const [big = STATES.CA, small = STATES.WY] = [bySize[0], bySize.at(-1)];
  return `Big states count for more. ${big.name} gave ${candidateName(view, winner)} ${big.electors} electors. ${small.name} gave just ${small.electors}.`;
}

function shared(view: ElectionView, code: StateCode): string {
  const shares = SEATS.map(
    (seat) => `${electorsFrom(code, view.leans[code], seat)} to ${candidateName(view, seat)}`,
  );
  return `${STATES[code].name} gave ${shares.join(" and ")}.`;
}

/** What happened and why, in a child's words, with examples from this very map. */
export function explainResult(view: ElectionView, result: Result): string[] {
  const { leans } = view;
  const wonBy = (code: StateCode): string => candidateName(view, leaderOf(leans[code]));
  const whole = ALL_STATES.filter(({ code }) => districtWinners(code, leans[code]).length === 0);
  const closest = whole.reduce((best, state) => {
    const gap = Math.abs(leans[state.code]) - Math.abs(leans[best.code]);
    return gap < 0 || (gap === 0 && state.electors > best.electors) ? state : best;
  });
  const split = ALL_STATES.filter(
    ({ code }) => new Set(districtWinners(code, leans[code])).size > 1,
  );
  return [
    ...howItWasWon(view, result),
    bigAndSmall(view, result.winner),
    `The winner takes all. ${closest.name} was ${strengthOf(leans[closest.code]) === 1 ? "close" : "not all for one side"}, but ${wonBy(closest.code)} got all ${closest.electors} of its electors.`,
    ...(split.length > 0
      ? [
          `Only Maine and Nebraska can share. ${split.map(({ code }) => shared(view, code)).join(" ")}`,
        ]
      : []),
    `${popularVote(view, result)} ${EVERYONE_VOTES}`,
  ];
}
