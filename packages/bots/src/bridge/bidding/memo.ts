/** Works out each answer only once. It forgets nothing, so the keys must be few. */
export function memo<Key, Value>(read: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const kept = known.get(key);
    if (kept !== undefined) return kept;
    const value = read(key);
    known.set(key, value);
    return value;
  };
}

/** The same for objects, which it forgets when everyone else has. */
export function weakMemo<Key extends object, Value>(
  read: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const kept = known.get(key);
    if (kept !== undefined) return kept;
    const value = read(key);
    known.set(key, value);
    return value;
  };
}

/** Puts off the work until it is first wanted. */
export function lazy<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
