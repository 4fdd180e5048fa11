import type { Piece, Text } from "@parlor/core/adventure/internal";
import { quoted } from "./diagnostics.ts";
import type { WorldDraft } from "./draft.ts";
import { PIECE_KEYS } from "./keys.ts";
import { readGuard } from "./rules/conditions.ts";
import { isBlank, type Mapping, type Node, partOf, type Scalar } from "./yaml/tree.ts";

/** `{coins}` shows a counter, and `{{coins}}` shows itself with single braces. */
const BRACES = /(\{\{[^{}\n]*\}\}|\{[^{}\n]+\})/;

export function readText(draft: WorldDraft, node: Node | undefined): Text {
  if (!node || node.kind === "broken") return [];
  if (node.kind === "scalar") return readProse(draft, node);
  if (node.kind === "mapping") return readChoice(draft, node);
  const texts = readTexts(draft, node).filter((text) => text.length > 0);
  return merged(texts.flatMap((text, index) => (index === 0 ? text : [" ", ...text])));
}

/** Each text of a list. */
export function readTexts(draft: WorldDraft, node: Node): Text[] {
  const items = draft.read.items(node);
  const isInBrackets = draft.report.source[node.at] === "[";
  const tail = isInBrackets && items.find((item, index) => continues(items[index - 1], item));
  if (tail) {
    const message = "inside [ ], the comma before this splits the sentence; put it in quotes";
    draft.report.add(tail, "text", message);
  }
  return items.map((item) => readText(draft, item));
}

/** Whether two items are the halves of one sentence. */
function continues(head: Node | undefined, tail: Node): boolean {
  if (head?.kind !== "scalar" || tail.kind !== "scalar") return false;
  const isUnfinished = /^\p{Lu}/u.test(head.text) && !/[.!?…"”]$/.test(head.text);
  return head.isPlain && tail.isPlain && isUnfinished && /^\p{Ll}|[.!?]$/u.test(tail.text);
}

function readProse(draft: WorldDraft, scalar: Scalar): Text {
  if (draft.read.isCutShort(scalar)) return [];
  if (isBlank(scalar)) return draft.read.wrong(scalar, "text") ?? [];
  const parts = scalar.text.trimEnd().split(BRACES);
  return merged(
    parts.map((part, index): Piece => {
      if (index % 2 === 0) return part;
      const inside = part.slice(1, -1);
      if (inside.startsWith("{")) return inside;
      const counter = draft.counterNames.find(partOf(scalar, inside));
      return counter ? { kind: "count", cell: counter.cell } : "";
    }),
  );
}

function readChoice(draft: WorldDraft, node: Mapping): Text {
  const [only, ...others] = node.entries;
  if (only && others.length === 0 && only.value === null) {
    return draft.report.add(node, "text", "text that begins with '{' must be put in quotes") ?? [];
  }
  if (only && others.length === 0 && /^\p{Lu}|\s/u.test(only.key.text)) {
    const message = `YAML takes ${quoted(`${only.key.text}:`)} for a key; put the text in quotes`;
    return draft.report.add(only.key, "text", message) ?? [];
  }
  const fields = draft.read.fields(node, "a piece of text", PIECE_KEYS);
  if (!fields.has("unless")) draft.read.required(fields, "if", node, "a piece of text");
  if (!fields.has("else")) draft.read.required(fields, "say", node, "a piece of text");
  const test = readGuard(draft, fields, "elsewhere");
  const [yes, no] = [readText(draft, fields.get("say")), readText(draft, fields.get("else"))];
  return [{ kind: "if", test, yes, no }];
}

function merged(pieces: readonly Piece[]): Text {
  const text: Piece[] = [];
  for (const piece of pieces) {
    const last = text.at(-1);
    if (typeof last === "string" && typeof piece === "string") text[text.length - 1] = last + piece;
    else if (piece !== "") text.push(piece);
  }
  return text;
}
