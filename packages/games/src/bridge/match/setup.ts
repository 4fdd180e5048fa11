import type {
  DealSource,
  FinalBid,
  MatchOptions,
  MatchScoring,
  Practice,
  Seat,
  SetBoard,
} from "@parlor/core/bridge";
import { sideOf } from "@parlor/core/bridge";
import { CHICAGO_DEALS } from "@parlor/core/bridge/internal";
import type { BoardRecord } from "@parlor/parsers/bridge";
import { counted } from "../../text/passage.ts";
import { DRILLS, type Drill } from "./drills.ts";
import { matchOptions, setBoardOf } from "./options.ts";

/** Without a declarer, the first seat declares. */
export interface ChosenContract extends FinalBid {
  readonly declarer: Seat | null;
}

/** What a form or a command line asks for. */
export interface MatchChoices extends Partial<Omit<MatchOptions, "practice">> {
  readonly people: MatchOptions["people"];
  readonly deals: DealSource;
  readonly practice:
    | Exclude<Practice, { kind: "contract" }>
    | { readonly kind: "contract"; readonly contract: ChosenContract };
}

export const drillOf = ({ deals, people }: Pick<MatchOptions, "deals" | "people">): Drill | null =>
  (deals.kind === "script" && DRILLS.find(({ script }) => script(people[0]) === deals.script)) ||
  null;

/** A Chicago ends by itself, and a limit of four boards would count those that are passed out. */
export const boardLimit = (scoring?: MatchScoring, boards?: number | null): number | null =>
  !boards || (scoring === "chicago" && boards >= CHICAGO_DEALS) ? null : boards;

/** The one way from choices to a match, for every front end. */
export function matchFrom(choices: MatchChoices): MatchOptions {
  const [seat, ...others] = choices.people;
  // A rubber or Chicago would choose another dealer, and so undo the drill.
  const scoring = drillOf(choices) ? "imps" : (choices.scoring ?? "imps");
  const { practice } = choices;
  return matchOptions({
    ...choices,
    people: [seat, ...others.filter((other) => other !== seat)],
    scoring,
    boards: boardLimit(scoring, choices.boards),
    practice:
      practice.kind === "contract"
        ? {
            kind: "contract",
            contract: { ...practice.contract, declarer: practice.contract.declarer ?? seat },
          }
        : practice,
  });
}

/** Where a match will not be as it was asked for, a clause that says why. */
export function caveatsOn(choices: MatchChoices): string[] {
  const hasBothSides = new Set(choices.people.map(sideOf)).size > 1;
  const silence =
    choices.hasSilentOpponents && hasBothSides
      ? ["both sides have people, so neither is silent"]
      : [];
  return [...caveatsOnScoring(choices), ...silence];
}

function caveatsOnScoring(choices: MatchChoices): string[] {
  const { scoring = "imps" } = choices;
  if (drillOf(choices))
    return scoring === "imps" ? [] : ["a drill is scored at IMPs, so that it keeps its dealer"];
  return scoring === "chicago" ? caveatsOnChicago(choices) : [];
}

function caveatsOnChicago({ boards, deals }: MatchChoices): string[] {
  const wanted = boards ?? CHICAGO_DEALS;
  const caveats =
    wanted > CHICAGO_DEALS
      ? [`a Chicago ends after ${CHICAGO_DEALS} deals, and so cannot have ${boards}`]
      : [];
  if (deals.kind !== "set" || wanted < CHICAGO_DEALS) return caveats;
  const { length } = deals.boards;
  if (length > CHICAGO_DEALS) return caveats;
  const when = length === CHICAGO_DEALS ? " if one is passed out" : "";
  return [...caveats, `with only ${counted(length, "board")}, this Chicago will end early${when}`];
}

/** The boards of a file, each once however many tables played it. */
export class BoardSet {
  readonly boards: SetBoard[] = [];
  readonly #seen = new Set<string>();
  #place = 0;

  /** Takes the file's next record. Gives a clause if it cannot be played. */
  add(record: BoardRecord): string | null {
    this.#place += 1;
    const board = setBoardOf(record, this.#place);
    if (!board.ok) return board.error;
    const key = JSON.stringify(board.value);
    if (!this.#seen.has(key)) this.boards.push(board.value);
    this.#seen.add(key);
    return null;
  }
}
