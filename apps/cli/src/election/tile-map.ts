import {
  ELECTORS,
  type ElectionView,
  type Seat,
  STATE_CODES,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import {
  candidateName,
  electorsOf,
  formatVotes,
  type Leans,
  leaderOf,
  strengthOf,
  weeksToGo,
} from "@parlor/games/election/frontend";
import { clip, padStart } from "../terminal/columns.ts";
import type { Colours, Page } from "../terminal/page.ts";

/** The sides differ by shape as well as colour. */
const MARKS: Readonly<Record<Seat, string>> = { first: "▲", second: "●" };

const GRID = `
AK .. .. .. .. .. .. .. .. .. ME
.. .. .. .. .. WI .. .. .. VT NH
WA ID MT ND MN IL MI .. NY MA ..
OR NV WY SD IA IN OH PA NJ CT RI
CA UT CO NE MO KY WV VA MD DE ..
.. AZ NM KS AR TN NC SC DC .. ..
.. .. .. OK LA MS AL GA .. .. ..
HI .. .. TX .. .. .. .. FL .. ..`
  .trim()
  .split("\n")
  .map((row) => row.split(" ").map((cell) => STATE_CODES.find((code) => code === cell)));

const COLUMNS = 11;
const FULL_TILE = 7;

const inkOf = (seat: Seat, colours: Colours): ((text: string) => string) =>
  seat === "first" ? colours.yellow : colours.magentaBright;

/** Such as `TX40▲2`: Texas, its electors, who leads and by how many steps. */
function tile(
  code: StateCode,
  lean: number,
  isMarked: boolean,
  width: number,
  colours: Colours,
): string {
  const seat = leaderOf(lean);
  const full = `${code}${String(STATES[code].electors).padStart(2)}${MARKS[seat]}${Math.min(9, strengthOf(lean))}`;
  const text = width === FULL_TILE ? full : code + MARKS[seat];
  const inked = inkOf(seat, colours)(isMarked ? colours.inverse(text) : text);
  return width > text.length ? inked + (isMarked ? "<" : " ") : inked;
}

/** `marked` are the states that the chosen card would move. */
export function mapLines(
  leans: Leans,
  marked: readonly StateCode[],
  { width: pageWidth, colours }: Page,
): string[] {
  const width = [FULL_TILE, 4].find((one) => one * COLUMNS <= pageWidth) ?? 3;
  const key =
    width === FULL_TILE
      ? `TX40▲2: 40 electors, ▲ leads by 2 steps.${marked.length > 0 ? " <: with this card." : ""}`
      : "";
  return GRID.map((row, place) => {
    const cells = row.map((code) =>
      code ? tile(code, leans[code], marked.includes(code), width, colours) : " ".repeat(width),
    );
    // The top row is nearly empty, and has room for the key.
    if (place === 0)
      cells.splice(1, COLUMNS - 2, colours.dim(`  ${key}`.padEnd(width * (COLUMNS - 2))));
    return cells.join("").trimEnd();
  });
}

/** Each side fills the bar from its own end, toward the 270 in the middle. */
export function raceLines(view: ElectionView, leans: Leans, { width, colours }: Page): string[] {
  const electors = electorsOf(leans);
  const half = Math.floor((width - 5) / 2);
  const filled = Math.round((2 * half * electors.first) / ELECTORS);
  const stretch = (from: number): string => {
    const firsts = Math.max(0, Math.min(half, filled - from));
    return (
      inkOf("first", colours)("█".repeat(firsts)) +
      inkOf("second", colours)("░".repeat(half - firsts))
    );
  };
  // A preview shows the count as it is, and as it would be.
  const count = (seat: Seat): string =>
    [...new Set([view.electors[seat], electors[seat]])].join("→");
  const side = (seat: Seat): string =>
    `${MARKS[seat]} ${clip(candidateName(view, seat), Math.max(1, half - 9))} ${count(seat)}`;
  const [left, right] = [side("first"), side("second")];
  const room = width - 1 - left.length - right.length;
  const weeks = view.result ? "Election night" : weeksToGo(view.turnsLeft);
  const middle =
    room > weeks.length + 1 ? padStart(weeks, Math.ceil((room + weeks.length) / 2)) : "";
  return [
    inkOf("first", colours)(left) +
      colours.bold(middle.padEnd(room)) +
      inkOf("second", colours)(right),
    stretch(0) + colours.bold("|270|") + stretch(half),
  ];
}

export function votesLine({ votes, electors }: ElectionView): string {
  const isSplit =
    electors.first !== electors.second &&
    votes.first > votes.second !== electors.first > electors.second;
  const counts = `Votes: ${MARKS.first} ${formatVotes(votes, "first")}, ${MARKS.second} ${formatVotes(votes, "second")}.`;
  return isSplit
    ? `${counts} ${MARKS[votes.first > votes.second ? "first" : "second"]} has more votes but fewer electors!`
    : counts;
}
