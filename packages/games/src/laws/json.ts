/** Equal for equal JSON, whatever the order of its keys. */
export const fingerprint = (value: unknown): string =>
  JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item !== "object" || item === null || Array.isArray(item)) return item;
    return Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

/** Sorting keys is slow, and equal values nearly always have theirs in one order already. */
export const isSameJson = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other) || fingerprint(one) === fingerprint(other);

export function isJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object") return typeof value === "string" || typeof value === "boolean";
  if (value === null) return true;
  if (Array.isArray(value)) return value.every(isJson);
  return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isJson);
}

/** The value as it would arrive at another machine. */
export const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** The keys that lead to where two values first differ, or `null` if they are the same. */
export function firstDifference(one: unknown, other: unknown): string[] | null {
  if (isSameJson(one, other)) return null;
  if (!isRecord(one) || !isRecord(other)) return [];
  for (const key of Object.keys({ ...one, ...other })) {
    const path = firstDifference(one[key], other[key]);
    if (path) return [key, ...path];
  }
  return [];
}
