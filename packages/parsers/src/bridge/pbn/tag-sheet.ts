import { type Parsed, type Place, quote, START } from "../../problem.ts";
import {
  BEFORE_TAGS,
  type Finding,
  finding,
  mended,
  type Note,
  type Tag,
} from "../record/record.ts";
import { isUnknown } from "./fields.ts";
import { type Block, type BlockTag, strayText } from "./scanning/blocks.ts";
import type { TagPair, Word } from "./scanning/line.ts";
import { standardValue } from "./standard-form.ts";
import { columnsOf } from "./table.ts";
import { isTableName } from "./tag-names.ts";

export interface Section {
  readonly pair: TagPair;
  readonly body: Word[];
  readonly notes: Note[];
}

/** A game's tags, sorted out but not yet understood. */
export interface TagSheet {
  /** The tags that a record has fields for, by name. */
  readonly fields: Map<string, TagPair>;
  readonly sections: Map<string, Section>;
  readonly others: Tag[];
  readonly comments: Map<string, string[]>;
  readonly places: Map<string, Place>;
  readonly findings: Finding[];
}

const FIELDS = new Set(["Board", "Dealer", "Vulnerable", "Deal", "Declarer", "Contract", "Result"]);

const commentsIn = (body: readonly Word[]): string[] =>
  body.filter(({ kind }) => kind === "comment").map(({ text }) => text);

const wordsIn = (body: readonly Word[]): Word[] => body.filter(({ kind }) => kind === "word");

export function sortTags(block: Block, tags: readonly BlockTag[]): TagSheet {
  const sheet: TagSheet = {
    fields: new Map(),
    sections: new Map(),
    others: [],
    comments: new Map(),
    places: new Map([[BEFORE_TAGS, tags[0]?.pair ?? START]]),
    findings: [...block.findings],
  };
  const values = new Map<string, string>();
  let section: Section | undefined;
  addComments(sheet, BEFORE_TAGS, block.comments);

  for (const tag of tags) {
    const { pair, body } = tag;
    const { name, value } = pair;
    if (pair.isUnclosed) sheet.findings.push(mended(pair, `the ${name} tag has no closing ]`));
    if (name === "Note") {
      addNote(sheet, section, tag);
    } else if (values.has(name)) {
      passOverRepeat(sheet, tag, values.get(name));
    } else {
      values.set(name, value);
      sheet.places.set(name, pair);
      if (name === "Auction" || name === "Play") section = addSection(sheet, tag);
      else if (body.length > 0 || !FIELDS.has(name)) addTag(sheet, tag);
      else sheet.fields.set(name, pair);
    }
  }
  return sheet;
}

export function addComments({ comments }: TagSheet, name: string, texts: readonly string[]): void {
  if (texts.length === 0) return;
  const kept = comments.get(name) ?? [];
  for (const text of texts) kept.push(text);
  comments.set(name, kept);
}

/** Only a bad deal is an error, since only that leaves nothing worth keeping. */
export function readValue<Value>(
  sheet: TagSheet,
  pair: TagPair | undefined,
  parse: (text: string) => Parsed<Value | null>,
): Value | null {
  if (!pair || isUnknown(pair.value)) return null;
  const parsed = parse(pair.value);
  if (parsed.ok) return parsed.value;
  sheet.findings.push({
    ...parsed.error,
    line: pair.line,
    column: pair.valueColumn + parsed.error.column - 1,
    severity: pair.name === "Deal" ? "error" : "contradiction",
    message: `in ${pair.name}, ${parsed.error.message}`,
    // A field's text stays among the other tags, or else `withoutOverruled` tells of it.
    isKept: pair.name !== "Deal" && FIELDS.has(pair.name),
  });
  return null;
}

function passOverRepeat(
  sheet: TagSheet,
  { pair, body }: BlockTag,
  first: string | undefined,
): void {
  addComments(sheet, pair.name, commentsIn(body));
  if (pair.value === first && wordsIn(body).length === 0) return;
  const message = `${pair.name} is given again, as ${quote(pair.value)}; the first counts`;
  sheet.findings.push(finding("warning", pair, message));
}

function addSection(sheet: TagSheet, { pair, body }: BlockTag): Section {
  const firstWord = body.findIndex(({ kind }) => kind === "word");
  addComments(sheet, pair.name, commentsIn(firstWord < 0 ? body : body.slice(0, firstWord)));
  const section: Section = { pair, body, notes: [] };
  sheet.sections.set(pair.name, section);
  return section;
}

function addTag(sheet: TagSheet, { pair, body }: BlockTag): void {
  const { name } = pair;
  const value = standardValue(name, pair.value);
  const words = wordsIn(body);
  addComments(sheet, name, commentsIn(body));
  if (FIELDS.has(name)) {
    sheet.fields.set(name, pair);
    sheet.findings.push(...strayText(words));
  } else {
    sheet.others.push(
      words.length === 0 ? { name, value } : { name, value, rows: rowsOf(pair, words) },
    );
  }
}

/** A table's rows go by its column count, wherever its lines break. */
function rowsOf({ name, value }: TagPair, words: readonly Word[]): string[][] {
  const width = isTableName(name) ? columnsOf(value).length : 0;
  const rows: string[][] = [];
  for (const [index, { text, line }] of words.entries()) {
    const isNewRow = width > 0 ? index % width === 0 : line !== words[index - 1]?.line;
    if (isNewRow) rows.push([]);
    rows.at(-1)?.push(text);
  }
  const last = rows.at(-1) ?? [];
  while (last.length < width) last.push("?");
  return rows;
}

function addNote(sheet: TagSheet, section: Section | undefined, { pair, body }: BlockTag): void {
  const [, number, text = ""] = /^\s*(\d+)\s*:(.*)$/s.exec(pair.value) ?? [];
  const comments = commentsIn(body);
  if (!section || number === undefined) {
    // With no call or card that could refer to it, it is only a remark.
    addComments(sheet, section?.pair.name ?? BEFORE_TAGS, [pair.value, ...comments]);
  } else {
    section.notes.push(
      comments.length > 0
        ? { number: Number(number), text, comments }
        : { number: Number(number), text },
    );
  }
  // A few programs put each note straight after its row, and carry on with the section.
  if (section) for (const word of wordsIn(body)) section.body.push(word);
  else sheet.findings.push(...strayText(wordsIn(body)));
}
