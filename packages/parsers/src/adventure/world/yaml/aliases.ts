import { type Diagnostics, quoted } from "../diagnostics.ts";
import type { Tree } from "./compose.ts";
import { MAX_DEPTH, type Node, TOO_DEEP } from "./tree.ts";

/** What aliases may add in all, counting a value, or sixteen characters of text, as one. */
const MOST_REPEATED = 500_000;
const CHARACTERS_PER_VALUE = 16;

interface Expanded {
  readonly node: Node;
  readonly weight: number;
  readonly height: number;
}

/** Puts each anchor's value in place of its aliases; `null` if they would repeat too much. */
export function expandAliases(tree: Tree, report: Diagnostics): Node | null {
  /** `null` while the anchor's own value is still being read. */
  const anchored = new Map<string, Expanded | null>();
  let repeated = 0;

  function follow(alias: Node, name: string, depth: number): Expanded {
    const refuse = (message: string): Expanded => {
      if (repeated <= MOST_REPEATED) report.add(alias, "an alias", message);
      return { node: alias, weight: 1, height: 0 };
    };
    const target = anchored.get(name);
    if (target === null) return refuse(`${quoted(`*${name}`)} is inside the value that it repeats`);
    if (target === undefined) {
      const anchor = quoted(`&${name}`);
      return refuse(`no anchor ${anchor} comes before this; quote text that begins with '*'`);
    }
    if (depth + target.height > MAX_DEPTH) return refuse(TOO_DEEP);
    const isTooMuch = repeated + target.weight > MOST_REPEATED;
    const result = isTooMuch ? refuse("aliases repeat too much of this file") : target;
    repeated += target.weight;
    return result;
  }

  function descend(node: Node, depth: number): Expanded {
    let weight = node.kind === "scalar" ? 1 + node.text.length / CHARACTERS_PER_VALUE : 1;
    let height = 0;
    const child = (inner: Node): Node => {
      const expanded = expand(inner, depth + 1);
      weight += expanded.weight;
      height = Math.max(height, expanded.height + 1);
      return expanded.node;
    };
    let whole = node;
    if (node.kind === "list") whole = { ...node, items: node.items.map(child) };
    if (node.kind === "mapping") {
      const entries = node.entries.map(({ key, value }) => {
        child(key);
        return { key, value: value && child(value) };
      });
      whole = { ...node, entries };
    }
    return { node: whole, weight, height };
  }

  function expand(node: Node, depth: number): Expanded {
    const alias = tree.aliases.get(node);
    if (alias !== undefined) return follow(node, alias, depth);
    const anchor = tree.anchors.get(node);
    if (anchor !== undefined) anchored.set(anchor, null);
    const expanded = descend(node, depth);
    if (anchor !== undefined) anchored.set(anchor, expanded);
    return expanded;
  }

  const { node } = expand(tree.root, 0);
  return repeated > MOST_REPEATED ? null : node;
}
