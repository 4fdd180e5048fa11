import { unwrap } from "@parlor/core";
import { DRILLS } from "@parlor/games/bridge";
import { formatProblem, suggest, tidy } from "@parlor/parsers";
import {
  type DealerScript,
  LONGEST_DEALER_SCRIPT,
  parseDealerScript,
  parseSeat,
} from "@parlor/parsers/bridge";
import { EXIT, Failure } from "../failure.ts";
import { nameOf, readText } from "../files.ts";
import { asLines } from "../terminal/output.ts";
import type { DealFlags } from "./deal-command.ts";

export interface NamedScript {
  /** Where it came from, for messages. */
  readonly name: string;
  readonly script: DealerScript;
}

export const listDrills = (): string =>
  asLines(DRILLS.flatMap(({ id, title, blurb }) => [`${id.padEnd(17)}${title}`, `  ${blurb}`]));

function drillScript(name: string, seatText = "south"): DealerScript {
  const ids = DRILLS.map(({ id }) => id);
  const typed = tidy(name).replace(/[ _]/g, "-");
  const drill = DRILLS.find(({ id }) => id === typed);
  if (!drill) {
    const meant = suggest(typed, ids);
    const advice = meant ? `did you mean "${meant}"?` : `choose from ${ids.join(", ")}`;
    throw new Failure(`there is no drill called "${name}"; ${advice}`, EXIT.usage);
  }
  const seat = parseSeat(seatText);
  if (!seat.ok) throw new Failure(`--seat: ${seat.error.message}`, EXIT.usage);
  return unwrap(parseDealerScript(drill.script(seat.value)));
}

function parseFrom(source: string, text: string): DealerScript {
  const parsed = parseDealerScript(text);
  if (parsed.ok) return parsed.value;
  throw new Failure(formatProblem(source, parsed.error));
}

/** Given more than once, all must hold. Each is read alone first, so that a mistake's column is right. */
function whereScript(conditions: readonly string[]): DealerScript {
  if (conditions.some((text) => text.trim() === ""))
    throw new Failure('--where needs a condition, such as "hcp(south) >= 15"', EXIT.usage);
  const [first, ...others] = conditions.map((text) => parseFrom("--where", text));
  if (first && others.length === 0) return first;
  const joined = parseDealerScript(conditions.map((text) => `(${text}\n)`).join(" && "));
  if (joined.ok) return joined.value;
  throw new Failure("to repeat --where, give only a condition each time", EXIT.usage);
}

/** The script that the flags ask for, if any. A drill or a bare condition deals one board. */
export async function chooseScript(flags: DealFlags): Promise<NamedScript | null> {
  const { where, script: path, drill, seat, number } = flags;
  if (seat !== undefined && drill === undefined)
    throw new Failure("--seat goes with --drill; a condition names its own seats", EXIT.usage);
  const named = (name: string, script: DealerScript, usual: number | null): NamedScript => ({
    name,
    script: { ...script, produce: number ?? script.produce ?? usual },
  });

  if (drill !== undefined) return named("--drill", drillScript(drill, seat), 1);
  if (where !== undefined) {
    const script = whereScript(where);
    return named("--where", script, script.actions.length === 0 ? 1 : null);
  }
  if (path === undefined) return null;
  const text = await readText(path, LONGEST_DEALER_SCRIPT);
  if (text.trim() === "") throw new Failure(`${nameOf(path)} is empty; write a condition in it`);
  return named(nameOf(path), parseFrom(nameOf(path), text), null);
}
