import { createContext, Script } from "node:vm";
import { type Dice, pickUp, seeded } from "@parlor/core";
import { expect, test } from "vitest";

// PARLOR_FUZZ=100 tries a hundred times as many inputs, and PARLOR_FUZZ_SEED other ones.
const SCALE = Number(process.env.PARLOR_FUZZ ?? 1);
const SEED = process.env.PARLOR_FUZZ_SEED ?? "parlor";

/** Far beyond what any input takes, on any machine. Only a loop without end gets there. */
const HANG_MILLISECONDS = 20_000;

const context = createContext({});
const call = new Script("attempt()");

/** A test's own timeout cannot interrupt a loop, and this can. */
function watched(attempt: () => unknown): unknown {
  context.attempt = attempt;
  return call.runInContext(context, { timeout: HANG_MILLISECONDS });
}

interface Target<Input> {
  readonly rounds: number;
  invent(dice: Dice): Input;
  /** Throws on a fault, and otherwise tells whether the input was accepted. */
  read(input: Input, dice: Dice): boolean | Promise<boolean>;
}

/** Fails with the shortest input found for each place that throws. */
export function fuzz<Input>(name: string, { rounds, invent, read }: Target<Input>): void {
  test(name, { timeout: 60_000 * SCALE }, async () => {
    const dice = pickUp(seeded(`${SEED} ${name}`));
    const faults = new Map<string, { error: string; input: string }>();
    const tried = rounds * SCALE;
    let accepted = 0;
    for (let round = 0; round < tried; round++) {
      const input = invent(dice);
      try {
        if (await watched(() => read(input, dice))) accepted++;
      } catch (error) {
        const place = /^ +at .*/m.exec(error.stack)?.[0] ?? "";
        const fault = { error: String(error), input: JSON.stringify(input) };
        const known = faults.get(place);
        if (!known || fault.input.length < known.input.length) faults.set(place, fault);
      }
    }
    const counts = `${tried} tried, ${accepted} accepted, ${faults.size} kinds of fault`;
    if (SCALE > 1) console.log(`${name}: ${counts}`);
    expect(Object.fromEntries(faults)).toEqual({});
    // Inputs that are all refused, or all accepted, have tried only half of a parser.
    expect(accepted).toBeGreaterThan(0);
    expect(accepted).toBeLessThan(tried);
  });
}

/**
 * A refusal must have words, and a place that an editor can go to. Where a value may be joined from
 * several lines, as in PBN and LIN, its columns run on from the first of them.
 */
export function checkProblem({ line, column, message }, text: string, joinsLines = false): void {
  const lines = text.split(/\r\n?|\n/);
  expect(message).toMatch(/\S/);
  expect(line).toBeGreaterThan(0);
  expect(column).toBeGreaterThan(0);
  // Formats differ on whether these end a line, as editors do.
  if (/[\x85\u2028\u2029]/.test(text)) return;
  expect(line).toBeLessThanOrEqual(lines.length);
  if (!joinsLines) expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
}

export function isAccepted(parsed, text: string): boolean {
  if (!parsed.ok) for (const problem of [parsed.error].flat()) checkProblem(problem, text);
  return parsed.ok;
}
