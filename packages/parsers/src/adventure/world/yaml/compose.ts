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
import {
  MAX_DEPTH,
  type MappingEntry,
  MOST_NAMES,
  type Node,
  type Scalar,
  TOO_DEEP,
} from "./tree.ts";

export interface YamlFault {
  readonly at: number;
  /** The library's code, or `OURS` if the message is ready to show. */
  readonly code: ErrorCode | "OURS";
  readonly message: string;
}

export interface Tree {
  readonly root: Node;
  /** In the order of the source. */
  readonly faults: readonly YamlFault[];
  readonly anchors: ReadonlyMap<Node, string>;
  /** Each alias is a broken node until it is expanded. */
  readonly aliases: ReadonlyMap<Node, string>;
}

// The failsafe schema keeps `no` and `007` as text. The check for unique keys is quadratic.
const OPTIONS = { schema: "failsafe", uniqueKeys: false } as const;

const MOST_FAULTS = 500;

/**
 * Has the library parse the source, and turns its document into our own tree. `gaps` are the offsets
 * of values that stand in for text which could not be read.
 */
export function composeTree(source: string, gaps: ReadonlySet<number>): Tree {
  const faults: YamlFault[] = [];
  const anchors = new Map<Node, string>();
  const aliases = new Map<Node, string>();
  const root = compose(parse());
  return { root, faults: faults.sort((one, other) => one.at - other.at), anchors, aliases };

  function parse(): CST.Token[] {
    const parser = new Parser();
    const tokens: CST.Token[] = [];
    for (const lexeme of new Lexer().lex(source)) {
      for (const token of parser.next(lexeme)) tokens.push(token);
      if (isTooDeep(parser.stack)) return giveUp(parser.offset, TOO_DEEP);
      if (tokens.at(-1)?.type === "error") break;
    }
    return [...tokens, ...parser.end()];
  }

  function giveUp(at: number, message: string): [] {
    faults.push({ at, code: "OURS", message });
    return [];
  }

  function onError(
    place: FaultLocation,
    code: ErrorCode,
    message: string,
    isWarning = false,
  ): void {
    if (isWarning || faults.length > MOST_FAULTS) return;
    faults.push({ at: offsetOf(place), code, message });
  }

  function compose(tokens: readonly CST.Token[]): Node {
    const composer = new Composer(OPTIONS);
    // Its own handler keeps an Error, stack and all, for each of what may be millions of faults.
    Object.assign(composer, { onError });
    let first: Node | null = null;
    for (const document of composer.compose(tokens, true, source.length)) {
      for (const { pos, code, message } of document.errors.slice(0, MOST_FAULTS)) {
        faults.push({ at: pos[0], code, message });
      }
      const node = convert(document.contents, 0);
      if (first === null) first = node;
      else if (node.kind !== "scalar" || node.text !== "") {
        giveUp(document.range[0], "a world is one document, and '---' starts another");
        break;
      }
    }
    return first ?? blank(0);
  }

  function convert(parsed: ParsedNode | null, near: number): Node {
    if (parsed === null) return blank(near);
    const node = shape(parsed);
    if (parsed.anchor) anchors.set(node, parsed.anchor);
    if (parsed.tag && !parsed.tag.endsWith(":str")) {
      faults.push({ at: node.at, code: "TAG_RESOLVE_FAILED", message: "A tag" });
    }
    return node;
  }

  function shape(parsed: ParsedNode): Node {
    const [at, end] = parsed.range;
    if (isScalar(parsed) && !gaps.has(at)) return scalar(parsed);
    if (isMap(parsed)) {
      const entries = parsed.items.map((pair) => entry(pair.key, pair.value));
      if (entries.length > MOST_NAMES) {
        giveUp(at, `at most ${MOST_NAMES} names can stand under one heading`);
      }
      return { kind: "mapping", at, end, entries };
    }
    if (isSeq(parsed)) {
      return { kind: "list", at, end, items: parsed.items.map((item) => convert(item, at)) };
    }
    const broken: Node = { kind: "broken", at, end };
    if (isAlias(parsed)) aliases.set(broken, parsed.source);
    return broken;
  }

  function entry(parsedKey: ParsedNode, parsedValue: ParsedNode | null): MappingEntry {
    const key = convert(parsedKey, 0);
    const value = parsedValue && convert(parsedValue, key.end);
    if (key.kind === "scalar") return { key, value };
    giveUp(key.at, "only a name can stand before a colon; if this is text, put it in quotes");
    return { key: blank(key.at), value };
  }

  function scalar(parsed: YamlScalar.Parsed): Scalar {
    const [at, end] = parsed.range;
    const { source: written, type } = parsed;
    const isFolded =
      written.includes("\n") &&
      type !== "BLOCK_LITERAL" &&
      !(type === "QUOTE_DOUBLE" && source.slice(at, end).includes("\\n"));
    const text = isFolded ? withBlankLines(written) : written;
    return { kind: "scalar", at, end, text, isPlain: type === "PLAIN" };
  }
}

/** How the library says where a fault is: by an offset, a range or a token. */
type FaultLocation = number | readonly [number, ...number[]] | { readonly offset: number };

function offsetOf(place: FaultLocation): number {
  if (typeof place === "number") return place;
  return "offset" in place ? place.offset : place[0];
}

const isTooDeep = (stack: readonly CST.Token[]): boolean =>
  stack.length > MAX_DEPTH && stack.filter(CST.isCollection).length > MAX_DEPTH;

const blank = (at: number): Scalar => ({ kind: "scalar", at, end: at, text: "", isPlain: true });

/** Folding turns a blank line into a mere line break. Its author meant a paragraph. */
const withBlankLines = (folded: string): string => folded.replace(/^\S.*\n(?=\S)/gm, "$&\n");
