/** An ordinary failure, such as an illegal move, is a value. Only our own bugs throw. */
export type Result<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure };

/** A success. It fits a `Result` with any type of failure. */
export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

/** A failure. Literals keep their narrow types, so it needs no `as const`. */
export const err = <const Failure>(error: Failure): Result<never, Failure> => ({
  ok: false,
  error,
});

/** For a result that only a bug could make a failure. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (result.ok) return result.value;
  throw new Error(`Unexpected failure: ${JSON.stringify(result.error)}`);
}

/** What to say of something that was thrown. */
export const reasonFor = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
