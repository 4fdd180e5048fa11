import {
  SCOTT_FLAG,
  SCOTT_PLACE,
  type ScottAction,
  type ScottCondition,
  type ScottDeed,
  type ScottEffect,
  type ScottTest,
} from "@parlor/core/adventure/internal";
import { ANY_NUMBER, type IntegerRange, type ScottScanner } from "./scanner.ts";

/** Two words, or two commands, are packed as `150 * first + second`. */
const PAIR = 150;
/** A condition is packed as `20 * argument + code`. */
const CONDITION_CODES = 20;
const NOT_NEGATIVE: IntegerRange = { min: 0, max: ANY_NUMBER.max };

/** By code. Code 0 tests nothing: its argument is a parameter for the commands. */
const TESTS: readonly (ScottTest | null)[] = [
  null,
  "carried",
  "here",
  "present",
  "inRoom",
  "notHere",
  "notCarried",
  "notInRoom",
  "flag",
  "notFlag",
  "laden",
  "notLaden",
  "notPresent",
  "inPlay",
  "notInPlay",
  "counterAtMost",
  "counterAbove",
  "notMoved",
  "moved",
  "counterIs",
];

/** Stands for the next of the action's parameters. */
const NEXT = "next";
type Operand = number | typeof NEXT;
type EffectTemplate = readonly [deed: ScottDeed, first?: Operand, second?: Operand];

const COMMANDS: Readonly<Record<number, readonly EffectTemplate[]>> = {
  52: [["get", NEXT]],
  53: [["drop", NEXT]],
  54: [["goTo", NEXT]],
  55: [["put", NEXT, SCOTT_PLACE.nowhere]],
  56: [["setFlag", SCOTT_FLAG.night]],
  57: [["clearFlag", SCOTT_FLAG.night]],
  58: [["setFlag", NEXT]],
  59: [["put", NEXT, SCOTT_PLACE.nowhere]],
  60: [["clearFlag", NEXT]],
  61: [["die"]],
  62: [["put", NEXT, NEXT]],
  63: [["end"]],
  64: [["look"]],
  65: [["score"]],
  66: [["inventory"]],
  67: [["setFlag", 0]],
  68: [["clearFlag", 0]],
  69: [["refillLamp"]],
  70: [["clearScreen"]],
  71: [["save"]],
  72: [["swapItems", NEXT, NEXT]],
  74: [["forceGet", NEXT]],
  75: [["putWith", NEXT, NEXT]],
  76: [["look"]],
  77: [["subtract", 1]],
  78: [["printCounter"]],
  79: [["setCounter", NEXT]],
  80: [["swapRoom"]],
  81: [["swapCounter", NEXT]],
  82: [["add", NEXT]],
  83: [["subtract", NEXT]],
  84: [["echo"]],
  85: [["echo"], ["newline"]],
  86: [["newline"]],
  87: [["swapRoomSlot", NEXT]],
  88: [["pause"]],
};
const CONTINUE = 73;
const PICTURE = 89;
const LAST_LOW_MESSAGE = 51;
const FIRST_HIGH_MESSAGE = 102;
const HIGH_MESSAGE_OFFSET = 50;

function templatesFor(code: number): readonly EffectTemplate[] {
  if (code >= FIRST_HIGH_MESSAGE) return [["message", code - HIGH_MESSAGE_OFFSET]];
  if (code >= 1 && code <= LAST_LOW_MESSAGE) return [["message", code]];
  return COMMANDS[code] ?? [];
}

/** Files write "carried" as -1 or as its low byte, unless they have a room of that number. */
export const placeFrom = (number: number, lastRoom: number): number =>
  number === 255 && lastRoom < 255 ? SCOTT_PLACE.carried : number;

/**
 * Each command gets its parameters here, once. ScottFree deals them out during play, and when 52
 * finds the hands full it leaves that parameter to the next command, which then moves a wrong item.
 */
function effectsOf(codes: number[], parameters: number[], lastRoom: number): ScottEffect[] {
  const resolve = (operand: Operand = 0): number =>
    operand === NEXT ? (parameters.shift() ?? 0) : operand;
  return codes.flatMap((code) => {
    if (code === PICTURE) parameters.shift();
    return templatesFor(code).map(([deed, ...operands]) => {
      const first = resolve(operands[0]);
      const second = resolve(operands[1]);
      return { deed, first, second: deed === "put" ? placeFrom(second, lastRoom) : second };
    });
  });
}

const unpack = (pair: number): [number, number] => [Math.floor(pair / PAIR), pair % PAIR];

export function readAction(scanner: ScottScanner, ordinal: number, lastRoom: number): ScottAction {
  const [verb, noun] = unpack(scanner.integer(`the words of action ${ordinal}`, NOT_NEGATIVE));
  const conditions: ScottCondition[] = [];
  const parameters: number[] = [];
  for (const nth of [1, 2, 3, 4, 5]) {
    const packed = scanner.integer(`condition ${nth} of action ${ordinal}`);
    const argument = Math.floor(packed / CONDITION_CODES);
    const test = TESTS[packed - argument * CONDITION_CODES];
    if (test) conditions.push({ test, argument });
    else parameters.push(argument);
  }
  const codes = ["first", "second"].flatMap((nth) =>
    unpack(scanner.integer(`the ${nth} pair of commands of action ${ordinal}`, NOT_NEGATIVE)),
  );
  const effects = effectsOf(codes, parameters, lastRoom);
  return { verb, noun, conditions, effects, continues: codes.includes(CONTINUE) };
}
