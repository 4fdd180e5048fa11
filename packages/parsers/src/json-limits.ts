// `JSON.parse` builds whatever it is given, and 64 MB of `{},` is gigabytes of objects. These
// bounds keep it within a small heap, and no save of 64 MB that Parlor writes comes near them.
const MAX_DEPTH = 64;
const MOST_COLLECTIONS = 4_000_000;
const MOST_VALUES = 10_000_000;
const MOST_NAMES = 10_000;

interface Excess {
  readonly offset: number;
  readonly message: string;
}

/** The offset of the closing quote. An unclosed string ends with its line. */
function endOfString(json: string, start: number): number {
  let offset = start + 1;
  while (offset < json.length && json[offset] !== '"' && json[offset] !== "\n") {
    offset += json[offset] === "\\" ? 2 : 1;
  }
  return offset;
}

/** Where JSON first holds more than can safely be built; `null` if it never does. */
export function excessIn(json: string): Excess | null {
  const names = new Set<string>();
  let [depth, collections, values, stringStart] = [0, 0, 0, 0];
  for (let offset = 0; offset < json.length; offset++) {
    let message: string | null = null;
    switch (json[offset]) {
      case '"':
        stringStart = offset;
        offset = endOfString(json, offset);
        break;
      case "[":
      case "{":
        if (++depth > MAX_DEPTH) message = `this is nested more than ${MAX_DEPTH} deep`;
        if (++collections > MOST_COLLECTIONS) message = "it has over 4 million lists and objects";
        break;
      case "]":
      case "}":
        depth--;
        break;
      case ",":
        if (++values > MOST_VALUES) message = "it has over 10 million values";
        break;
      case ":":
        names.add(json.slice(stringStart, offset).trimEnd());
        stringStart = offset;
        if (names.size > MOST_NAMES) message = "it has over 10,000 different field names";
        break;
    }
    if (message) return { offset, message };
  }
  return null;
}
