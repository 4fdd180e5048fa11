import { err, ok, type Result } from "@parlor/core";
import { reasonFor } from "@parlor/games/frontend";
import { useEffect, useState } from "preact/hooks";

/** `null` until `load` first settles. It runs again when `key` changes. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  key: unknown,
): Result<Value, string> | null {
  const [loaded, setLoaded] = useState<Result<Value, string> | null>(null);
  useEffect(() => {
    let isWanted = true;
    load()
      .then(ok, (error: unknown) => err(reasonFor(error)))
      .then((result) => isWanted && setLoaded(result));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return loaded;
}
