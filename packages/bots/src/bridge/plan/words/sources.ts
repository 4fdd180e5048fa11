import type { Suit } from "@parlor/core/bridge";
import { SEAT_NAMES, showCard } from "@parlor/core/bridge/internal";
import { match } from "ts-pattern";
import { opposite } from "../position.ts";
import type { SetUp, Source } from "../sources/source.ts";
import {
  counted,
  describeSplit,
  HAND_NAMES,
  number,
  OWNERS,
  some,
  suitNoun,
  theCards,
} from "./phrases.ts";

type Kind<Name extends Source["kind"]> = Extract<Source, { kind: Name }>;

/** What the words depend on besides the source. */
interface Setting {
  readonly trumps: Suit | null;
  readonly isCountingLosers: boolean;
  /** The defenders still have a trump. */
  readonly mayBeRuffed: boolean;
}

const ifSplit = ({ split }: Pick<SetUp, "split">, noun: string, isNamed = true): string =>
  split ? ` if ${describeSplit(split, noun, isNamed)}` : "";

function describeLength(
  source: Kind<"length">,
  noun: string,
  { isCountingLosers }: Setting,
): string {
  const { gain, losses, drivenOut, finesseAgainst, split } = source;
  if (isCountingLosers)
    return split?.isAsDealt
      ? `a ${split.longer}-${split.shorter} ${noun} break would save ${some(gain, "loser")}`
      : `you save ${some(gain, "loser")}${ifSplit(source, noun, false)}`;
  const tricks = `${source.mayBeMore ? "at least " : ""}${counted(gain, "more trick")}`;
  const [against, otherWay] = finesseAgainst;
  if (against)
    return `${noun}s give ${tricks}${ifSplit(source, noun)}, even if the finesse ${otherWay ? "" : `against ${SEAT_NAMES[against]} `}for ${theCards(drivenOut)} loses`;
  if (drivenOut.length > 0)
    return `driving out ${theCards(drivenOut)} sets up ${tricks}${ifSplit(source, noun)}`;
  if (losses === 0) return `${noun}s give ${tricks}${ifSplit(source, noun)}`;
  return `giving up ${some(losses, noun)} sets up ${tricks}${ifSplit(source, noun)}`;
}

function describeFinesse(
  source: Kind<"finesse">,
  noun: string,
  { isCountingLosers }: Setting,
): string {
  const { finesse, gain, isTwoWay, split, lacksEntry } = source;
  const { kind, place, missing, card, isMarked } = finesse;
  const defender = SEAT_NAMES[finesse.against];
  const prize = isCountingLosers
    ? `can save ${some(gain, "loser")}`
    : `can gain ${some(gain, "trick")}`;
  const breaks = split ? ` and ${describeSplit(split, noun, true)}` : "";
  if (isTwoWay)
    return `you can finesse either way for ${theCards(missing)}, and a right guess ${prize}${ifSplit(source, noun)}`;
  const play = {
    single: `a ${noun} finesse`,
    towards: `leading towards ${OWNERS[place]} ${showCard(card)}`,
    double: `finessing twice in ${noun}s`,
  }[kind];
  const entry = lacksEntry ? `, but ${HAND_NAMES[opposite(place)]} has no sure entry` : "";
  if (isMarked)
    return `${defender} is marked with ${theCards(missing)}, so ${play} ${prize}${entry}`;
  return `${play} ${prize} if ${defender} has ${theCards(missing, "or")}${breaks}${entry}`;
}

function describeRuff({ gain, place, losses }: Kind<"ruff">, noun: string): string {
  const first = losses > 0 ? `, after giving up ${number(losses)}` : "";
  return `you may be able to ruff ${some(gain, noun)} in ${place}${first}`;
}

function describeDiscard(source: Kind<"discard">, noun: string, { trumps }: Setting): string {
  const { thrown, place, loser, losses, ruffs, drivenOut, split } = source;
  const work = [
    drivenOut.length > 0
      ? `drive out ${theCards(drivenOut)}`
      : losses > 0 && `give up ${number(losses)}`,
    ruffs > 0 && `ruff ${number(ruffs)}`,
  ].filter(Boolean);
  const once = work.length > 0 ? `, once you ${work.join(" and ")}` : "";
  const discard = `${some(thrown, suitNoun(loser, trumps))} may go on ${OWNERS[place]} ${noun}s`;
  return `${discard}${once}${split && once ? "," : ""}${ifSplit(source, noun)}`;
}

function describeSource(source: Source, setting: Setting): string {
  const noun = suitNoun(source.suit, setting.trumps);
  return match(source)
    .with({ kind: "length" }, (length) => describeLength(length, noun, setting))
    .with({ kind: "finesse" }, (finesse) => describeFinesse(finesse, noun, setting))
    .with({ kind: "ruff" }, (ruff) => describeRuff(ruff, noun))
    .with({ kind: "discard" }, (discard) => describeDiscard(discard, noun, setting))
    .with({ kind: "thisTrick" }, ({ card, against, missing }) => {
      const verb = setting.mayBeRuffed && setting.trumps !== source.suit ? "should win" : "wins";
      return `the ${showCard(card)} ${verb} this trick unless ${SEAT_NAMES[against]} has ${theCards(missing)}`;
    })
    .exhaustive();
}

/** A clause for each, but one for two ruffs. */
export function describeSources(sources: readonly Source[], setting: Setting): string[] {
  const [first, second] = sources;
  if (first?.kind !== "ruff" || second?.kind !== "ruff")
    return sources.map((source) => describeSource(source, setting));
  const ruffs = [first, second].map(({ gain, suit }) => some(gain, suitNoun(suit, setting.trumps)));
  return [`you may be able to ruff ${ruffs.join(" and ")} in ${first.place}`];
}
