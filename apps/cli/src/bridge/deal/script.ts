import { DRILLS } from "@parlor/games/bridge";
import { LONGEST_DEALER_SCRIPT } from "@parlor/games/bridge/frontend";
import { suggest, tidy } from "@parlor/games/frontend";
import { formatProblem } from "@parlor/parsers";
import { type DealerScript, parseDealerScript, parseSeat } from "@parlor/parsers/bridge";
import { Failure, misuse } from "../../failure.ts";
import { nameOf, readText } from "../../files/read.ts";
import { asLines, warn } from "../../terminal/output.ts";
import { chooseCards } from "../card/choose.ts";
import type { DealFlags } from "../flags.ts";

export interface NamedScript {
  /** Where it came from, for messages. */
  readonly name: string;
  /** As it was written, which is how a save carries it. */
  readonly text: string;
  readonly script: DealerScript;
}

export const listDrills = (): string =>
  asLines(DRILLS.flatMap(({ id, title, blurb }) => [`${id.padEnd(23)}${title}`, `  ${blurb}`]));

async function drillScript(name: string, flags: DealFlags): Promise<NamedScript> {
  const ids = DRILLS.map(({ id }) => id);
  const typed = tidy(name).replace(/[ _]/g, "-");
  const drill = DRILLS.find(({ id }) => id === typed);
  if (!drill) {
    const meant = suggest(typed, ids);
    const advice = meant ? `did you mean "${meant}"?` : `choose from ${ids.join(", ")}`;
    throw misuse(`there is no drill called "${name}"; ${advice}`);
  }
  const seat = parseSeat(flags.seat ?? "south");
  if (!seat.ok) throw misuse(`--seat: ${seat.error.message}`);
  const cards = drill.cardsFor(seat.value, await chooseCards(flags));
  if (!cards.ok) throw misuse(`${cards.error}; choose another with --system`);
  return parseFrom("--drill", drill.script(seat.value, cards.value));
}

function parseFrom(name: string, text: string): NamedScript {
  const parsed = parseDealerScript(text);
  if (parsed.ok) return { name, text, script: parsed.value };
  throw new Failure(formatProblem(name, parsed.error));
}

/** Given more than once, all must hold. Each is read alone first, so that a mistake's column is right. */
export function whereScript(conditions: readonly string[]): NamedScript {
  if (conditions.some((text) => text.trim() === ""))
    throw misuse('--where needs a condition, such as "hcp(south) >= 15"');
  const [first, ...others] = conditions.map((text) => parseFrom("--where", text));
  if (first && others.length === 0) return first;
  const text = conditions.map((condition) => `(${condition}\n)`).join(" && ");
  const joined = parseDealerScript(text);
  if (joined.ok) return { name: "--where", text, script: joined.value };
  throw misuse("to repeat --where, give only a condition each time");
}

/** The script that the flags ask for, if any. A drill or a bare condition deals one board. */
export async function chooseScript(flags: DealFlags): Promise<NamedScript | null> {
  const { where, script: path, drill, seat, number } = flags;
  if (seat !== undefined && drill === undefined)
    throw misuse("--seat goes with --drill; a condition names its own seats");
  if ((flags.system ?? flags.ns ?? flags.ew) !== undefined && drill === undefined)
    throw misuse("--system, --ns and --ew go with --drill; no other deal depends on a card");
  const producing = (named: NamedScript, usual: number | null): NamedScript => ({
    ...named,
    script: { ...named.script, produce: number ?? named.script.produce ?? usual },
  });

  if (drill !== undefined) return producing(await drillScript(drill, flags), 1);
  if (where !== undefined) {
    const named = whereScript(where);
    return producing(named, named.script.actions ? null : 1);
  }
  if (path === undefined) return null;
  const text = await readText(path, LONGEST_DEALER_SCRIPT);
  if (text.trim() === "") throw new Failure(`${nameOf(path)} is empty; write a condition in it`);
  return producing(parseFrom(nameOf(path), text), null);
}

export function warnOfScript({ name, script }: NamedScript): void {
  for (const warning of script.warnings) warn(`${name}: ${warning}`);
}
