import { createLineSplitter } from "../../lines.ts";
import { START } from "../../problem.ts";
import {
  AFTER_GAME,
  finding,
  MAX_BOARD_LENGTH,
  mended,
  type Reading,
  type TextReader,
} from "../record/record.ts";
import { createDealReader } from "./fields.ts";
import { readGame } from "./game.ts";
import { Inheritance } from "./inheritance.ts";
import { type Block, Blocks, type BlockTag } from "./scanning/blocks.ts";
import { Embedding } from "./scanning/embedding.ts";
import { Scanner } from "./scanning/scanner.ts";
import { sortTags } from "./tag-sheet.ts";

const CONDITIONS = ["Board", "Dealer", "Vulnerable", "Deal"];
const MOST_WAITING = 1000;

/** Reads PBN in the standard's import form, and the looser forms that programs really write. */
export class PbnReader implements TextReader {
  readonly #lines = createLineSplitter(MAX_BOARD_LENGTH);
  readonly #blocks = new Blocks();
  readonly #scanner = new Scanner(this.#blocks);
  readonly #readDeal = createDealReader();
  readonly #inheritance = new Inheritance();
  /** In a double-spaced file, the blank line after each line of text is no part of it. */
  readonly #isDoubleSpaced: boolean;
  readonly #embedding: Embedding | null;
  #lineNumber = 0;
  #expectsSpacer = false;
  /** Comments and `%` lines between games go with the next one. */
  #loose: Pick<Block, "comments" | "escapes"> = { comments: [], escapes: [] };
  #looseLength = 0;
  /** The latest game waits here, since comments at the end of the file belong to it. */
  #latest: Reading | null = null;
  /** What was wrong between that game and the next. */
  readonly #after: Reading[] = [];
  #conditions: readonly BlockTag[] = [];

  constructor(isDoubleSpaced: boolean, isEmbedded: boolean) {
    this.#embedding = isEmbedded ? new Embedding() : null;
    this.#isDoubleSpaced = isDoubleSpaced;
  }

  push(text: string): Reading[] {
    return this.#scan(this.#lines.push(text));
  }

  end(): Reading[] {
    const readings = this.#scan(this.#lines.end());
    this.#scanner.end();
    this.#blocks.blankLine();
    const outside = finding("warning", START, "the text outside <PBN> and </PBN> was passed over");
    const last = this.#embedding?.hasOtherText ? [{ record: null, findings: [outside] }] : [];
    return [...readings, ...this.#readBlocks(), ...this.#release(true), ...last];
  }

  #scan(lines: readonly string[]): Reading[] {
    for (const line of lines) {
      this.#lineNumber += 1;
      const isSpacer = this.#expectsSpacer && line.trim() === "";
      this.#expectsSpacer = this.#isDoubleSpaced && !isSpacer;
      if (isSpacer) continue;
      for (const text of this.#embedding?.linesIn(line) ?? [line])
        this.#scanner.scan(text, this.#lineNumber);
    }
    return this.#readBlocks();
  }

  #readBlocks(): Reading[] {
    return this.#blocks
      .take()
      .flatMap((block) => (block.tags.length > 0 ? this.#readGame(block) : this.#setAside(block)));
  }

  #readGame(block: Block): Reading[] {
    const earlier = this.#release(false);
    const { comments, escapes } = this.#loose;
    const borrowed = this.#borrowConditions(block);
    const tags = [...this.#inheritance.resolve(block.tags), ...borrowed];
    this.#conditions = tags.filter(({ pair }) => CONDITIONS.includes(pair.name));
    this.#latest = readGame(
      sortTags({ ...block, comments: [...comments, ...block.comments] }, tags),
      [...escapes, ...block.escapes],
      this.#readDeal,
    );
    this.#loose = { comments: [], escapes: [] };
    this.#looseLength = 0;
    return earlier;
  }

  /** Some archives give a match's second table only its auction and play. */
  #borrowConditions({ tags, findings }: Block): BlockTag[] {
    const has = (...names: string[]): boolean => tags.some(({ pair }) => names.includes(pair.name));
    const isDealKnown = this.#conditions.some(({ pair }) => pair.name === "Deal");
    if (has(...CONDITIONS) || !has("Auction", "Play") || !isDealKnown) return [];
    const message = "this table names no board or deal, and was taken to be playing the one before";
    findings.push(mended(tags[0]?.pair ?? START, message));
    return this.#conditions.map(({ pair }) => ({ pair, body: [] }));
  }

  #setAside({ comments, escapes, findings }: Block): Reading[] {
    const wasWithinLimit = this.#looseLength <= MAX_BOARD_LENGTH;
    this.#looseLength += [...comments, ...escapes].reduce((sum, text) => sum + text.length + 1, 0);
    if (this.#looseLength <= MAX_BOARD_LENGTH) {
      for (const comment of comments) this.#loose.comments.push(comment);
      for (const line of escapes) this.#loose.escapes.push(line);
    } else if (wasWithinLimit) {
      const place = { line: this.#lineNumber, column: 1 };
      const message =
        "comments between boards run past the limit of 1 MB; the rest were passed over";
      findings.push(finding("warning", place, message));
    }
    if (findings.length === 0) return [];
    // The latest game goes on waiting for the file's last comments, unless these are piling up.
    if (!this.#latest) return [{ record: null, findings }];
    if (this.#after.push({ record: null, findings }) < MOST_WAITING) return [];
    return this.#release(false);
  }

  #release(isLast: boolean): Reading[] {
    const latest = this.#latest;
    this.#latest = null;
    const after = this.#after.splice(0);
    if (!latest?.record || !isLast) return latest ? [latest, ...after] : [];
    const { comments, escapes } = this.#loose;
    const record = {
      ...latest.record,
      comments:
        comments.length > 0
          ? new Map([...latest.record.comments, [AFTER_GAME, comments]])
          : latest.record.comments,
      escapes: [...latest.record.escapes, ...escapes],
    };
    return [{ ...latest, record }, ...after];
  }
}
