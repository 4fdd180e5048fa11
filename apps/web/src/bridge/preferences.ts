import { useState } from "preact/hooks";
import { readSetting, writeSetting } from "../storage/settings.ts";

export type Kept<Value> = readonly [Value, (value: Value) => void];

/** One of a few words, which the browser remembers. */
export function useSavedChoice<Value extends string>(
  name: string,
  values: readonly Value[],
  usual: Value,
): Kept<Value> {
  const key = `bridge.${name}`;
  const [value, setValue] = useState(() => values.find((one) => one === readSetting(key)) ?? usual);
  function choose(next: Value): void {
    writeSetting(key, next);
    setValue(next);
  }
  return [value, choose];
}

export const PACES = ["slow", "steady", "fast"] as const;
export type Pace = (typeof PACES)[number];

export const TAPS = ["two", "one"] as const;

export interface Preferences {
  readonly pace: Kept<Pace>;
  readonly taps: Kept<(typeof TAPS)[number]>;
}

export const usePreferences = (): Preferences => ({
  pace: useSavedChoice("pace", PACES, "steady"),
  taps: useSavedChoice("taps", TAPS, "two"),
});
