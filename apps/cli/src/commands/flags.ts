import { InvalidArgumentError } from "commander";

/** How a game is shown, whether it is new or resumed. */
export interface DisplayFlags {
  readonly lines?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
}

/** For a game that is played here or in a room. */
export interface PlayerFlags extends DisplayFlags {
  readonly name?: string;
  readonly save?: string;
  readonly force?: boolean;
}

export interface PlayFlags extends PlayerFlags {
  readonly seed?: string;
  readonly online?: string;
}

export interface OutputFlags {
  readonly output?: string;
  readonly force?: boolean;
}

export interface SimulateFlags {
  readonly games: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export const wholeNumber =
  (min: number, max: number = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };

export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text.trim()) && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds, such as 2 or 1.5.");
}
