import { existsSync } from "node:fs";
import {
  BASE_SYSTEMS,
  type BySide,
  type ConventionCard,
  STANDARD_CARDS,
} from "@parlor/core/bridge";
import { baseCalled } from "@parlor/games/bridge/frontend";
import { listed, suggest, tidy } from "@parlor/games/frontend";
import { formatProblem } from "@parlor/parsers";
import { parseConventionCard } from "@parlor/parsers/bridge";
import { Failure, misuse } from "../../failure.ts";
import { readParsed } from "../../files/read.ts";
import type { CardFlags } from "../flags.ts";

/** The parser has a lower limit, and better words for it. */
const MOST_BYTES = 1024 * 1024;

function readInline(yaml: string): ConventionCard {
  const card = parseConventionCard(yaml);
  if (card.ok) return card.value;
  throw new Failure(formatProblem("the card", card.error));
}

/** A standard card by its name, the one in a file, or YAML in braces. `./acol` is a file. */
export async function readCard(given: string): Promise<ConventionCard> {
  if (/^\{.*:.*\}$/s.test(given)) return readInline(given);
  const isPath = given === "-" || /[./\\]/.test(given.replace("2/1", ""));
  const base = isPath ? null : baseCalled(given);
  if (base) return STANDARD_CARDS[base];
  if (isPath || existsSync(given)) return readParsed(given, MOST_BYTES, parseConventionCard);
  const meant = suggest(tidy(given), BASE_SYSTEMS);
  const advice = meant
    ? `did you mean "${meant}"?`
    : `choose ${listed([...BASE_SYSTEMS, "a YAML file"], "or")}`;
  throw new Failure(`there is no card or file called "${given}"; ${advice}`);
}

/** `--ns` and `--ew` each overrule `--system`. */
export async function chooseCards({ system, ns, ew }: CardFlags): Promise<BySide<ConventionCard>> {
  if ([system, ns, ew].includes("-"))
    throw misuse("a side's card cannot come from standard input; name a file");
  const both = system === undefined ? STANDARD_CARDS.sayc : await readCard(system);
  return {
    NS: ns === undefined ? both : await readCard(ns),
    EW: ew === undefined ? both : await readCard(ew),
  };
}
