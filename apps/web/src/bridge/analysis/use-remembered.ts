import { useState } from "preact/hooks";
import { type GenericSchema, safeParse } from "valibot";
import { rewriteHistory } from "../../app/route.ts";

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
