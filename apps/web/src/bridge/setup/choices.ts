import {
  type MatchOptions,
  type MatchScoring,
  type Practice,
  SEATS,
  type Seat,
} from "@parlor/core/bridge";
import { matchOptions } from "@parlor/games/bridge";
import {
  type ChosenContract,
  drillOf,
  MATCH_SCORINGS,
  STRENGTHS,
  type Strength,
} from "@parlor/games/bridge/frontend";
import { useState } from "preact/hooks";
import { useSavedChoice } from "../preferences.ts";

/** All of the form but its deals. */
interface Values {
  readonly scoring: MatchScoring;
  readonly strength: Strength;
  readonly seat: Seat;
  /** As typed. Empty for the usual number. */
  readonly boards: string;
  /** The seats that people take besides the first. */
  readonly others: readonly Seat[];
  readonly isOpen: boolean;
  readonly hasSilentOpponents: boolean;
  readonly practice: Practice["kind"];
  readonly contract: ChosenContract;
}

export interface Choices {
  readonly values: Values;
  field<Key extends keyof Values>(
    key: Key,
  ): { value: Values[Key]; onChoose(value: Values[Key]): void };
}

const USUAL_CONTRACT: ChosenContract = { level: 3, strain: "NT", doubling: "", declarer: null };

function valuesOf(options: MatchOptions): Values {
  const { people, scoring, strength, boards, isOpen, practice, deals } = options;
  const [seat, ...others] = people;
  const contract = practice.kind === "contract" ? practice.contract : USUAL_CONTRACT;
  const isUsualLength = boards === matchOptions({ scoring, deals }).boards;
  return {
    scoring,
    strength,
    seat,
    boards: isUsualLength ? "" : String(boards ?? ""),
    others,
    isOpen,
    hasSilentOpponents: options.hasSilentOpponents ?? false,
    practice: practice.kind,
    contract: contract.declarer === seat ? { ...contract, declarer: null } : contract,
  };
}

/**
 * What has been chosen on this visit, over the last match or what the browser remembers. A drill
 * takes nothing from other matches, so that one drill and one seed give a whole class one game.
 */
export function useChoices(last: MatchOptions | undefined, isDrill: boolean): Choices {
  const usual = matchOptions();
  const [scoring, keepScoring] = useSavedChoice("scoring", MATCH_SCORINGS, usual.scoring);
  const [strength, keepStrength] = useSavedChoice("strength", STRENGTHS, usual.strength);
  const [seat, keepSeat] = useSavedChoice("seat", SEATS, usual.people[0]);
  const [chosen, setChosen] = useState<Partial<Values>>({});

  const remembered = last ?? matchOptions({ scoring, strength, people: [seat] });
  const ofDrill = last && drillOf(last) ? last : usual;
  const values: Values = isDrill
    ? { ...valuesOf(ofDrill), ...chosen, scoring: "imps" }
    : { ...valuesOf(remembered), ...chosen };

  function choose(change: Partial<Values>): void {
    setChosen((before) => ({ ...before, ...change }));
    if (change.scoring) keepScoring(change.scoring);
    if (change.strength) keepStrength(change.strength);
    if (change.seat) keepSeat(change.seat);
  }

  return {
    values,
    field: (key) => ({ value: values[key], onChoose: (value) => choose({ [key]: value }) }),
  };
}
