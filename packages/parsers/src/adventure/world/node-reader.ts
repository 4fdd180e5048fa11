import { match } from "ts-pattern";
import { type Diagnostics, nearest, oneOf, quoted } from "./diagnostics.ts";
import { CONDITION_KEYS, TRAITS } from "./keys.ts";
import { isBlank, type Node, nameOf, type Scalar, splitAtCommas, unquoted } from "./yaml/tree.ts";

/** The largest number in a cell, either side of zero. */
export const LIMIT = 32_000;

/** Of a name or a title, and of as much of a comment as is looked at. */
const LONGEST_LINE = 1000;

export interface NamedNode {
  readonly name: string;
  readonly key: Scalar;
  readonly value: Node;
}

/** The values of a mapping, in the order written. */
export class Fields<Key extends string> extends Map<Key, Node> {
  /** Some key could not be read, so one that seems to be missing may not be. */
  isDoubtful = false;
}

const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

const describe = (node: Node): string =>
  match(node)
    .with({ kind: "scalar" }, ({ text }) => (text.trim() === "" ? "nothing" : quoted(text)))
    .with({ kind: "list" }, () => "a list")
    .with({ kind: "mapping" }, { kind: "broken" }, () => "keys and values")
    .exhaustive();

/** Takes nodes as the kinds of value that they should be. An absent one gives `null` or nothing. */
export class NodeReader {
  readonly report: Diagnostics;

  constructor(report: Diagnostics) {
    this.report = report;
  }

  wrong(node: Node, expected: string): null {
    if (node.kind === "broken") return null;
    const isCramped = node.kind === "scalar" && /^[\w -]+:\S/.test(node.text);
    const advice = isCramped ? "; put a space after the colon" : "";
    const message = `expected ${expected}, but found ${describe(node)}${advice}`;
    return this.report.add(node, expected, message);
  }

  /** The entries of a mapping whose keys are the author's own. */
  named(node: Node | undefined, expected: string): NamedNode[] {
    if (!node || isBlank(node)) return [];
    if (node.kind !== "mapping") return this.wrong(node, expected) ?? [];
    const found = new Map<string, NamedNode>();
    let isSplit = false;
    for (const { key, value } of node.entries) {
      const name = nameOf(key.text);
      const first = found.get(name);
      if (value === null) {
        if (!isSplit) this.#split(key, found.size > 0);
      } else if (first) this.repeated(key, first.key);
      else if (name === "") this.wrong(key, "a name");
      else if (name === "<<") {
        this.report.add(key, "a name", "'<<' does not merge here; an alias repeats a whole value");
      } else found.set(name, { name, key, value });
      isSplit = value === null;
    }
    return [...found.values()];
  }

  /** The same, where there must be at least one. */
  pairs(node: Node, expected: string): NamedNode[] {
    if (isBlank(node)) this.wrong(node, expected);
    return this.named(node, expected);
  }

  #split(key: Scalar, isAfterValue: boolean): void {
    const message = isAfterValue
      ? `inside { }, the comma before ${quoted(key.text)} ends the value; ` +
        "put text in quotes, or a list in [ ]"
      : `expected ': ' and a value after ${quoted(key.text)}`;
    this.report.add(key, "a key and a value", message);
  }

  repeated(key: Scalar, first: Scalar): null {
    const { line } = this.report.placeOf(first.at);
    return this.report.add(key, "a new name", `${quoted(key.text)} is already on line ${line}`);
  }

  /** A mapping whose keys are the format's. A misspelt key still counts as the one it is near. */
  fields<Key extends string>(node: Node, owner: string, keys: readonly Key[]): Fields<Key> {
    const fields = new Fields<Key>();
    const entries = this.named(node, `the keys of ${owner}, such as '${keys[0]}:'`);
    fields.isDoubtful =
      node.kind === "mapping" ? entries.length < node.entries.length : !isBlank(node);
    for (const entry of entries) {
      const key = keys.find((known) => known === entry.name) ?? this.#meant(entry, owner, keys);
      if (key === null) fields.isDoubtful = true;
      else if (key === entry.name || !fields.has(key)) fields.set(key, entry.value);
    }
    return fields;
  }

  #meant<Key extends string>(entry: NamedNode, owner: string, keys: readonly Key[]): Key | null {
    const { name, key } = entry;
    const isCondition = keys.some((known) => known === "if") && isOneOf(name, CONDITION_KEYS);
    const isTrait = keys.some((known) => known === "is") && isOneOf(name, TRAITS);
    const near = isCondition || isTrait ? null : nearest(name, keys);
    const meant = keys.find((known) => known === near) ?? null;
    const advice = (): string => {
      if (isCondition) return "conditions go under 'if'";
      if (isTrait) return `write 'is: [${name}]'`;
      if (meant !== null) return `did you mean '${meant}'?`;
      if (name.split(" ").length > 2) return "text that holds ': ' must be put in quotes";
      return `it takes ${oneOf(keys)}`;
    };
    if (meant === null) this.report.strays.add(name);
    this.report.add(key, "a key", () => `${owner} has no key ${quoted(key.text)}; ${advice()}`);
    return meant;
  }

  required<Key extends string>(
    fields: Fields<Key>,
    key: Key,
    at: Node,
    owner: string,
  ): Node | undefined {
    const node = fields.get(key);
    if (!node && !fields.isDoubtful) this.report.add(at, `'${key}'`, `${owner} needs '${key}'`);
    return node;
  }

  /** A list, or one item standing alone. */
  items(node: Node | undefined): readonly Node[] {
    if (!node || isBlank(node)) return [];
    return node.kind === "list" ? node.items : [node];
  }

  scalar(node: Node | undefined, expected: string): Scalar | null {
    if (!node) return null;
    return node.kind === "scalar" && node.text.trim() !== "" ? node : this.wrong(node, expected);
  }

  /** One or more names, as a list or with commas between them. */
  names(node: Node | undefined, expected: string): Scalar[] {
    if (!node) return [];
    const items = this.items(node);
    if (items.length === 0) this.report.add(node, expected, `expected ${expected}, but found none`);
    return items.flatMap((item) => {
      const scalar = this.scalar(item, expected);
      return scalar ? splitAtCommas(scalar).filter((name) => !this.#isTooLong(name)) : [];
    });
  }

  #isTooLong(scalar: Scalar): boolean {
    if (scalar.text.length <= LONGEST_LINE) return false;
    this.wrong(scalar, `at most ${LONGEST_LINE} characters`);
    return true;
  }

  /** Plain text on one line. */
  line(node: Node | undefined): string | null {
    const scalar = node && !this.isCutShort(node) ? this.scalar(node, "text") : null;
    if (!scalar || this.#isTooLong(scalar)) return null;
    return unquoted(scalar.text).replace(/\s+/g, " ");
  }

  /** Reports prose whose end was taken for a comment: `Room #3`, or `Press the # key.` */
  isCutShort(node: Node): boolean {
    if (node.kind !== "scalar" || !node.isPlain) return false;
    const { source } = this.report;
    const hash = node.text === "" ? node.end : node.end + 1;
    if (source[hash] !== "#" || source[hash - 1] !== " ") return false;
    const [restOfLine = ""] = source.slice(hash, hash + LONGEST_LINE).split("\n", 1);
    const comment = restOfLine.trimEnd();
    const endsSentence = /^# [^A-Z].*[.!?]$/.test(comment) && !/[.!?"”]$/.test(node.text);
    if (!/^#[^\s#]/.test(comment) && !endsSentence) return false;
    const message = "' #' starts a comment, which cuts this text short; put the text in quotes";
    this.report.add({ at: hash, end: hash }, "text", message);
    return true;
  }

  number(node: Node | undefined, min: number, max: number): number | null {
    if (!node) return null;
    const text = node.kind === "scalar" ? nameOf(node.text).replace(/^[−–]/, "-") : "";
    // Adding zero turns -0 into 0.
    const value = /^[-+]?\d+$/.test(text) ? Number(text) + 0 : Number.NaN;
    if (value >= min && value <= max) return value;
    const range = max > LIMIT ? `of ${min} or more` : `from ${min} to ${max}`;
    return this.wrong(node, `a whole number ${range}`);
  }

  truth(node: Node | undefined): boolean | null {
    if (!node) return null;
    return truthOf(node) ?? this.wrong(node, "true or false");
  }

  choice<Word extends string>(node: Node | undefined, words: readonly Word[]): Word | null {
    if (!node) return null;
    const name = node.kind === "scalar" ? nameOf(node.text) : "";
    return words.find((word) => word.toLowerCase() === name) ?? this.wrong(node, oneOf(words));
  }
}

const truthOf = (node: Node): boolean | undefined =>
  node.kind === "scalar" ? TRUTHS.get(nameOf(node.text)) : undefined;

export const isOneOf = <Word extends string>(word: string, words: readonly Word[]): word is Word =>
  words.some((known) => known === word);
