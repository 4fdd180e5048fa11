import { type Place, quote } from "../../../problem.ts";
import {
  BOARD_TOO_LARGE,
  type Finding,
  finding,
  MAX_BOARD_LENGTH,
  mended,
} from "../../record/record.ts";
import type { TagPair, Word } from "./line.ts";
import type { Listener } from "./scanner.ts";

export interface BlockTag {
  readonly pair: TagPair;
  /** Its section and its comments. */
  readonly body: Word[];
}

/** The text between two blank lines. It is a game if it has tags. */
export interface Block {
  readonly tags: BlockTag[];
  readonly comments: string[];
  readonly escapes: string[];
  readonly findings: Finding[];
}

/** The export's own header, which is written afresh. */
const HEADER = /^%\s*(PBN\s*[\d.]+$|EXPORT$|Content-type)/i;

const emptyBlock = (): Block => ({ tags: [], comments: [], escapes: [], findings: [] });

export function strayText(words: readonly Word[]): Finding[] {
  const [first] = words;
  if (!first) return [];
  const text = words
    .filter(({ line }) => line === first.line)
    .slice(0, 20)
    .map((word) => word.text);
  return [finding("warning", first, `${quote(text.join(" "))} is not PBN, and was passed over`)];
}

/** Gathers tokens into blocks. */
export class Blocks implements Listener {
  readonly #done: Block[] = [];
  #block = emptyBlock();
  #strays: Word[] = [];
  #names = new Set<string>();
  /** The first tag to repeat since the deal: where a second game would begin. */
  #repeatAt = -1;
  #length = 0;
  #start: Place | null = null;

  /** The blocks finished since the last call. */
  take(): Block[] {
    return this.#done.splice(0);
  }

  token(token: Word | TagPair): void {
    if (token.kind === "tag") {
      if (this.#fits(token, token.name.length + token.value.length + 5))
        this.#addTag({ pair: token, body: [] });
    } else if (this.#fits(token, token.text.length + 1)) {
      const tag = this.#block.tags.at(-1);
      if (tag) tag.body.push(token);
      else if (token.kind === "comment") this.#block.comments.push(token.text);
      else this.#strays.push(token);
    }
  }

  escape(text: string, place: Place): void {
    if (this.#fits(place, text.length) && !HEADER.test(text)) this.#block.escapes.push(text);
  }

  warn(place: Place, message: string): void {
    if (this.#fits(place, 1)) this.#block.findings.push(mended(place, message));
  }

  blankLine(): void {
    if (!this.#start) return;
    const findings = [...strayText(this.#strays), ...this.#block.findings];
    this.#done.push(
      this.#length > MAX_BOARD_LENGTH
        ? { ...emptyBlock(), findings: [finding("error", this.#start, BOARD_TOO_LARGE)] }
        : { ...this.#block, findings },
    );
    this.#block = emptyBlock();
    this.#strays = [];
    this.#names = new Set();
    this.#repeatAt = -1;
    this.#length = 0;
    this.#start = null;
  }

  #fits(place: Place, length: number): boolean {
    this.#start ??= place;
    this.#length += length;
    return this.#length <= MAX_BOARD_LENGTH;
  }

  #addTag(tag: BlockTag): void {
    const { name } = tag.pair;
    const isRepeat = name !== "Note" && this.#names.has(name) && this.#names.has("Deal");
    const opener = this.#block.tags[0]?.pair;
    const isNextDeal =
      name === "Deal" && opener?.name === "Deal" && opener.value !== tag.pair.value;
    if (isNextDeal) this.#repeatAt = this.#block.tags.length;
    if (isRepeat && name === "Deal" && this.#repeatAt >= 0) this.#splitGames(tag);
    else if (isRepeat && name !== "Deal" && this.#repeatAt < 0)
      this.#repeatAt = this.#block.tags.length;
    this.#names.add(name);
    this.#block.tags.push(tag);
  }

  /** A second deal, first in its game or after other tags over again, begins a second game. */
  #splitGames(deal: BlockTag): void {
    const second = this.#block.tags.splice(this.#repeatAt);
    this.blankLine();
    this.warn((second[0] ?? deal).pair, "a new board begins here with no blank line before it");
    for (const tag of second) this.#addTag(tag);
  }
}
