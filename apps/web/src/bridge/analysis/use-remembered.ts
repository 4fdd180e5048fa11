import { useState } from "preact/hooks";
import { type GenericSchema, safeParse } from "valibot";

/** Rewrites this entry of the browser's history, so that the Back button gains no stop. */
export function rewriteHistory(state: object | null, link?: string): void {
  try {
    history.replaceState(state, "", link);
  } catch {
    // Safari refuses when a held key asks too often. Only the place on reload suffers.
  }
}

/** State that belongs to this entry of the history, and so outlasts a reload or going Back to it. */
export function useRemembered<Value>(
  name: string,
  shape: GenericSchema<unknown, Value>,
  initial: () => Value,
): readonly [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => {
    const remembered = safeParse(shape, history.state?.[name]);
    return remembered.success ? remembered.output : initial();
  });
  function remember(next: Value): void {
    rewriteHistory({ ...history.state, [name]: next });
    setValue(next);
  }
  return [value, remember];
}
