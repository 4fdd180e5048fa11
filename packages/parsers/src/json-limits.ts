// `JSON.parse` builds whatever it is given, and 64 MB of `{},` is gigabytes of objects. These
// bounds keep it within a small heap, and no save of 64 MB that Parlor writes comes near them.
const MAX_DEPTH = 64;
const TOO_DEEP = `this is nested more than ${MAX_DEPTH} deep`;
const MOST_COLLECTIONS = 4_000_000;
const MOST_VALUES = 10_000_000;
const MOST_LAYOUTS = 100_000;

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

/** The fields that have followed some run of fields. An engine keeps a record of each such run. */
type Layout = Map<string, Layout>;

/** Counts what JSON holds, by its punctuation. Each method gives the limit that is passed, if any. */
class Tally {
  readonly #noFields: Layout = new Map();
  /** One for each list or object that is still open. */
  readonly #open: Layout[] = [];
  #collections = 0;
  #values = 0;
  #layouts = 0;

  open(): string | null {
    if (this.#open.push(this.#noFields) > MAX_DEPTH) return TOO_DEEP;
    return ++this.#collections > MOST_COLLECTIONS
      ? "it has over 4 million lists and objects"
      : null;
  }

  close(): void {
    this.#open.pop();
  }

  value(): string | null {
    return ++this.#values > MOST_VALUES ? "it has over 10 million values" : null;
  }

  field(name: string): string | null {
    const before = this.#open.pop();
    if (!before) return null;
    const known = before.get(name);
    const layout = known ?? new Map();
    this.#open.push(layout);
    if (known) return null;
    before.set(name, layout);
    return ++this.#layouts > MOST_LAYOUTS ? "it has over 100,000 different fields" : null;
  }
}

/** Where JSON first holds more than can safely be built; `null` if it never does. */
export function excessIn(json: string): Excess | null {
  const tally = new Tally();
  let [stringStart, stringEnd] = [0, 0];
  for (let offset = 0; offset < json.length; offset++) {
    const mark = json[offset];
    let message: string | null = null;
    if (mark === '"') {
      stringStart = offset;
      stringEnd = endOfString(json, offset);
      offset = stringEnd;
    } else if (mark === "[" || mark === "{") message = tally.open();
    else if (mark === "]" || mark === "}") tally.close();
    else if (mark === ",") message = tally.value();
    else if (mark === ":" && stringStart < stringEnd) {
      message = tally.field(json.slice(stringStart, stringEnd));
      stringStart = stringEnd;
    }
    if (message) return { offset, message };
  }
  return null;
}
