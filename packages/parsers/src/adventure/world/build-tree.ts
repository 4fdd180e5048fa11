import {
  Composer,
  CST,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type ParsedNode,
  Parser,
  type Scalar as YamlScalar,
} from "yaml";
import { type Entry, MAX_DEPTH, MOST_NAMES, type Node, type Scalar, TOO_DEEP } from "./tree.ts";

export interface Fault {
  readonly at: number;
  /** The library's code, or `OURS` if the message is ready to show. */
  readonly code: ErrorCode | "OURS";
  readonly message: string;
}

export interface Tree {
  readonly root: Node;
  /** In the order of the source. */
  readonly faults: readonly Fault[];
  readonly anchors: ReadonlyMap<Node, string>;
  /** Each alias is a broken node until it is expanded. */
  readonly aliases: ReadonlyMap<Node, string>;
}

// The failsafe schema keeps `no` and `007` as text. The check for unique keys is quadratic.
const OPTIONS = { schema: "failsafe", uniqueKeys: false, keepSourceTokens: true } as const;

const TOKENS_PER_HARVEST = 2048;
const MOST_TOKENS_HELD = 1_000_000;
const MOST_FAULTS = 500;
/** The parser looks back at this many items of the collection that it is reading. */
const ITEMS_IN_USE = 2;

/** `gaps` are the offsets of values that stand in for text which could not be read. */
export const buildTree = (source: string, gaps: ReadonlySet<number>): Tree =>
  new TreeBuilder(source, gaps).build();

/**
 * The library's syntax tree and document together take fifty times the size of the source. So
 * the finished items of long collections are taken from its parser as it goes, and made our own.
 */
class TreeBuilder {
  readonly #source: string;
  readonly #gaps: ReadonlySet<number>;
  readonly #faults: Fault[] = [];
  readonly #anchors = new Map<Node, string>();
  readonly #aliases = new Map<Node, string>();
  readonly #harvests = new WeakMap<CST.Token, Node[]>();

  constructor(source: string, gaps: ReadonlySet<number>) {
    this.#source = source;
    this.#gaps = gaps;
  }

  build(): Tree {
    const root = this.#compose(this.#parse());
    const faults = this.#faults.sort((one, other) => one.at - other.at);
    return { root, faults, anchors: this.#anchors, aliases: this.#aliases };
  }

  #parse(): CST.Token[] {
    const parser = new Parser();
    const tokens: CST.Token[] = [];
    let held = 0;
    for (const lexeme of new Lexer().lex(this.#source)) {
      for (const token of parser.next(lexeme)) tokens.push(token);
      if (isTooDeep(parser.stack)) return this.#giveUp(parser.offset, TOO_DEEP);
      if (++held % TOKENS_PER_HARVEST === 0 && this.#harvest(parser.stack)) held = 0;
      if (held > MOST_TOKENS_HELD) {
        return this.#giveUp(parser.offset, "too much is written in one piece; use indented lines");
      }
      if (this.#faults.length > MOST_FAULTS || tokens.at(-1)?.type === "error") break;
    }
    return [...tokens, ...parser.end()];
  }

  #giveUp(at: number, message: string): [] {
    this.#faults.push({ at, code: "OURS", message });
    return [];
  }

  #harvest(stack: readonly CST.Token[]): boolean {
    let hasReaped = false;
    for (const token of stack) {
      if (token.type !== "block-map" && token.type !== "block-seq") continue;
      const count = token.items.length - ITEMS_IN_USE;
      if (count <= 0) continue;
      const value: CST.Token =
        token.type === "block-map"
          ? { ...token, items: token.items.splice(0, count) }
          : { ...token, items: token.items.splice(0, count) };
      const batch = this.#compose([{ type: "document", offset: token.offset, start: [], value }]);
      // What is left begins here, and the library measures its first key from this.
      token.offset = batch.end;
      const batches = this.#harvests.get(token) ?? [];
      batches.push(batch);
      this.#harvests.set(token, batches);
      hasReaped = true;
    }
    return hasReaped;
  }

  readonly #onError = (place: Whereabouts, code: ErrorCode, message: string, isWarning = false) => {
    if (isWarning || this.#faults.length > MOST_FAULTS) return;
    this.#faults.push({ at: offsetOf(place), code, message });
  };

  #compose(tokens: readonly CST.Token[]): Node {
    const composer = new Composer(OPTIONS);
    // Its own handler keeps an Error, stack and all, for each of what may be millions of faults.
    Object.assign(composer, { onError: this.#onError });
    let root: Node | null = null;
    for (const document of composer.compose(tokens, true, this.#source.length)) {
      for (const { pos, code, message } of document.errors.slice(0, MOST_FAULTS)) {
        this.#faults.push({ at: pos[0], code, message });
      }
      const node = this.#convert(document.contents, 0);
      if (root === null) root = node;
      else if (node.kind !== "scalar" || node.text !== "") {
        this.#giveUp(document.range[0], "a world is one document, and '---' starts another");
        break;
      }
    }
    return root ?? blank(0);
  }

  #convert(parsed: ParsedNode | null, near: number): Node {
    if (parsed === null) return blank(near);
    const node = this.#shape(parsed);
    if (parsed.anchor) this.#anchors.set(node, parsed.anchor);
    if (parsed.tag && !parsed.tag.endsWith(":str")) {
      this.#faults.push({ at: node.at, code: "TAG_RESOLVE_FAILED", message: "A tag" });
    }
    return node;
  }

  #shape(parsed: ParsedNode): Node {
    const [at, end] = parsed.range;
    if (isScalar(parsed) && !this.#gaps.has(at)) return this.#scalar(parsed);
    const batches = (parsed.srcToken && this.#harvests.get(parsed.srcToken)) ?? [];
    const start = batches[0]?.at ?? at;
    if (isMap(parsed)) {
      const earlier = batches.flatMap((batch) => (batch.kind === "mapping" ? batch.entries : []));
      const entries = parsed.items.map((pair) => this.#entry(pair.key, pair.value));
      if (earlier.length + entries.length > MOST_NAMES) {
        this.#giveUp(start, `at most ${MOST_NAMES} names can stand under one heading`);
      }
      return { kind: "mapping", at: start, end, entries: earlier.concat(entries) };
    }
    if (isSeq(parsed)) {
      const earlier = batches.flatMap((batch) => (batch.kind === "list" ? batch.items : []));
      const items = parsed.items.map((item) => this.#convert(item, at));
      return { kind: "list", at: start, end, items: earlier.concat(items) };
    }
    const broken: Node = { kind: "broken", at, end };
    if (isAlias(parsed)) this.#aliases.set(broken, parsed.source);
    return broken;
  }

  #entry(parsedKey: ParsedNode, parsedValue: ParsedNode | null): Entry {
    const key = this.#convert(parsedKey, 0);
    const value = parsedValue && this.#convert(parsedValue, key.end);
    if (key.kind === "scalar") return { key, value };
    this.#giveUp(key.at, "only a name can stand before a colon; if this is text, put it in quotes");
    return { key: blank(key.at), value };
  }

  #scalar(parsed: YamlScalar.Parsed): Scalar {
    const [at, end] = parsed.range;
    const { source, type } = parsed;
    const isFolded =
      source.includes("\n") &&
      type !== "BLOCK_LITERAL" &&
      !(type === "QUOTE_DOUBLE" && this.#source.slice(at, end).includes("\\n"));
    const text = isFolded ? withBlankLines(source) : source;
    return { kind: "scalar", at, end, text, isPlain: type === "PLAIN" };
  }
}

/** How the library says where a fault is: by an offset, a range or a token. */
type Whereabouts = number | readonly [number, ...number[]] | { readonly offset: number };

function offsetOf(place: Whereabouts): number {
  if (typeof place === "number") return place;
  return "offset" in place ? place.offset : place[0];
}

const isTooDeep = (stack: readonly CST.Token[]): boolean =>
  stack.length > MAX_DEPTH && stack.filter(CST.isCollection).length > MAX_DEPTH;

const blank = (at: number): Scalar => ({ kind: "scalar", at, end: at, text: "", isPlain: true });

/** Folding turns a blank line into a mere line break. Its author meant a paragraph. */
const withBlankLines = (folded: string): string => folded.replace(/^\S.*\n(?=\S)/gm, "$&\n");
