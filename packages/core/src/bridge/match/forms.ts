import { type Dice, type Ending, type Flow, resumePoint, tell } from "../../engine/index.ts";
import { dealerOf, type Vulnerability } from "../board.ts";
import type { BoardState } from "../board-state.ts";
import {
  chicagoDealer,
  chicagoVulnerability,
  scoreChicago,
  startChicago,
} from "../scoring/chicago.ts";
import { abandonRubber, NEW_RUBBER, rubberVulnerability, scoreRubber } from "../scoring/rubber.ts";
import { EMPTY_PAD, type ScorePad } from "../scoring/score-pad.ts";
import type { Seat } from "../seat.ts";
import { dealBoard, startOf } from "./deals.ts";
import { isDuplicate, type MatchOptions, MOST_BOARDS, type SetBoard } from "./options.ts";
import { fieldTasks, playElsewhere, playField } from "./other-tables.ts";
import { usualField } from "./robot-field.ts";
import { offerReplays, playAndReview, type Reviewed } from "./round.ts";
import { honoursOf, lineOf, verdictOn } from "./sheet.ts";
import { standingsAfter, travellerOf } from "./traveller.ts";
import type { BridgeMatch, MatchOutcome, MatchSnapshot } from "./vocabulary.ts";

type Match = Flow<BridgeMatch, Ending<BridgeMatch>>;

/** How one form of the game plays and scores a board that has been dealt. */
type Round = (
  match: MatchSnapshot,
  board: SetBoard,
  options: MatchOptions,
) => Flow<BridgeMatch, MatchSnapshot>;

/** A set of boards, each scored against the same board at a table of four robots. */
const imps: Round = function* (match, board) {
  const start = begin(match, board);
  const task = { kind: "otherTable", start } as const;
  const played = yield* playAndReview(match, start, [task]);
  const there = yield* playElsewhere({ ...played, tasksAhead: [task] }, task);
  return yield* offerReplays(
    addToSheet({ ...played, debrief: { ...played.debrief, there } }),
    start,
  );
};

/** A set of boards, each compared with the real results that it came with, or else with robots'. */
const matchpoints: Round = function* (match, board, { strength, field = usualField(strength) }) {
  const start = begin(match, board);
  const tasks = board.results ? [] : fieldTasks(start, field);
  const played = yield* playAndReview(match, start, tasks);
  const others = board.results ?? (yield* playField(played, tasks));
  const traveller = travellerOf(played.debrief.here, others);
  const standings = standingsAfter(match.standings ?? [], traveller);
  return yield* offerReplays(
    addToSheet({ ...played, debrief: { ...played.debrief, traveller }, standings }),
    start,
  );
};

/** Deals until a side has two games. A side with one is vulnerable. */
const rubber: Round = function* (match, board) {
  let pad = { ...NEW_RUBBER, ...match.pad };
  const start = beginAs(match, board, dealerOf(match.round), rubberVulnerability(pad));
  const played = yield* playAndReview(match, start);
  pad = scoreRubber(pad, played.debrief.here.result, honoursOf(played.debrief));
  if (isLastRound(match)) pad = abandonRubber(pad);
  return yield* offerReplays(addToSheet(played, pad), start);
};

/** Four deals that are not passed out, with the vulnerability fixed for each. */
const chicago: Round = function* (match, board) {
  const dealsPlayed = match.sheet.filter(({ result }) => result.contract !== "Pass").length;
  let pad = { ...startChicago("N"), ...match.pad, dealsPlayed };
  const start = beginAs(match, board, chicagoDealer(pad), chicagoVulnerability(pad));
  const played = yield* playAndReview(match, start);
  pad = scoreChicago(pad, played.debrief.here.result, honoursOf(played.debrief));
  return yield* offerReplays(addToSheet(played, pad), start);
};

const FORMS = { imps, matchpoints, rubber, chicago };

export function* boardAfterBoard(
  options: MatchOptions,
  dice: Dice,
  match: MatchSnapshot = startingSnapshot(options),
): Match {
  while (!match.isComplete) {
    yield* resumePoint<BridgeMatch>(match, dice);
    match = nextRound(match);
    const dealt = yield* dealBoard(match, options.deals, dice);
    if (!dealt.ok) return yield* endMatch(match, { id: "no_deal", reason: dealt.error });
    match = yield* FORMS[options.scoring](match, dealt.value, options);
  }
  return yield* endMatch(match, verdictOn(match));
}

function startingSnapshot({ deals, field, ...asked }: MatchOptions): MatchSnapshot {
  const available = deals.kind === "set" ? deals.boards.length : null;
  const boards = available === null ? asked.boards : Math.min(available, asked.boards ?? available);
  return {
    conditions: { ...asked, boards },
    round: 0,
    isReplay: false,
    board: null,
    debrief: null,
    sheet: [],
    pad: isDuplicate(asked.scoring) ? null : EMPTY_PAD,
    isComplete: false,
    task: null,
  };
}

const nextRound = (match: MatchSnapshot): MatchSnapshot => ({
  ...match,
  round: match.round + 1,
  isReplay: false,
  board: null,
  debrief: null,
});

const isLastRound = ({ round, conditions }: MatchSnapshot): boolean =>
  round >= (conditions.boards ?? MOST_BOARDS);

function begin({ conditions }: MatchSnapshot, board: SetBoard): BoardState {
  const start = startOf(board, conditions.practice);
  if (!start) throw new TypeError(`Board ${board.number} starts with an illegal call or card`);
  return start;
}

/** With another dealer, a board's own calls and cards would make no sense. */
const beginAs = (
  match: MatchSnapshot,
  { number, deal }: SetBoard,
  dealer: Seat,
  vulnerable: Vulnerability,
): BoardState => begin(match, { number, deal, dealer, vulnerable });

function addToSheet(played: Reviewed, pad?: ScorePad & { readonly isOver: boolean }): Reviewed {
  const entries = pad?.entries.slice(played.pad?.entries.length);
  return {
    ...played,
    sheet: [...played.sheet, lineOf(played.debrief, entries)],
    pad: pad ? { entries: pad.entries, partScores: pad.partScores, games: pad.games } : null,
    isComplete: isLastRound(played) || (pad?.isOver ?? false),
  };
}

function* endMatch(snapshot: MatchSnapshot, outcome: MatchOutcome): Match {
  yield* tell<BridgeMatch>({ kind: "matchEnded", outcome });
  return { outcome, snapshot: { ...snapshot, isComplete: true } };
}
