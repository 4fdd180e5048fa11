import { quoted } from "./diagnostics.ts";
import type { NodeReader } from "./node-reader.ts";
import { type Node, nameOf, type Scalar, unquoted } from "./yaml/tree.ts";

const RESERVED: ReadonlySet<string> = new Set(["player", "here", "nowhere", "anything"]);

/** A name as its author spelt it. */
export const idOf = (key: Scalar): string => unquoted(key.text).replace(/\s+/g, " ");

export const withoutArticle = (name: string): string =>
  name.replace(/^(?:a|an|the|some) (?=\S)/i, "");

/** Everything of one kind that the author has named. */
export class NameTable<Value> {
  /** Some declarations could not be read, so a name that is not here may be among them. */
  isPartial = false;
  readonly #read: NodeReader;
  readonly #kind: string;
  readonly #remedy: string | undefined;
  readonly #declared = new Map<string, { readonly key: Scalar; readonly value: Value }>();

  /** `heading` is where such names are declared, for the kinds that authors use undeclared. */
  constructor(read: NodeReader, kind: string, heading?: string) {
    this.#read = read;
    this.#kind = kind;
    this.#remedy = heading && `declare it under '${heading}:', at the top level`;
  }

  declare(key: Scalar, value: Value): void {
    const name = withoutArticle(nameOf(key.text));
    const first = this.#declared.get(name);
    const refuse = (reason: string): null =>
      this.#read.report.add(key, "a name", `${quoted(key.text)} cannot be a name: ${reason}`);
    if (first) this.#read.repeated(key, first.key);
    else if (RESERVED.has(name)) refuse("it has a meaning of its own");
    else if (name.includes(",")) refuse("a comma separates names");
    if (!first) this.#declared.set(name, { key, value });
  }

  get(text: string): Value | undefined {
    return this.#declared.get(withoutArticle(nameOf(text)))?.value;
  }

  keyOf(text: string): Scalar | undefined {
    return this.#declared.get(withoutArticle(nameOf(text)))?.key;
  }

  all(): Iterable<string> {
    return this.#declared.keys();
  }

  /** What a node names, or `null` once that has been reported. */
  find(node: Node | undefined): Value | null {
    const scalar = this.#read.scalar(node, `the ${this.#kind}'s name`);
    return scalar && (this.get(scalar.text) ?? this.missing(scalar));
  }

  /** What each of one or more names stands for. */
  findEach(node: Node): Value[] {
    const names = this.#read.names(node, `the ${this.#kind}'s name`);
    return names.map((name) => this.find(name)).filter((value) => value !== null);
  }

  missing(
    scalar: Scalar,
    kind: string = this.#kind,
    others: () => Iterable<string> = () => [],
  ): null {
    if (this.mayHave(scalar.text)) return null;
    return this.#read.report.unknown(
      scalar,
      kind,
      () => [...this.all(), ...others()],
      this.#remedy,
    );
  }

  /** Whether another mistake may have hidden this name's declaration. */
  mayHave(text: string): boolean {
    return this.isPartial || this.#read.report.strays.has(nameOf(text));
  }
}
