import { type Place, START } from "../../problem.ts";
import { LinReader } from "../lin/reader.ts";
import { checkRecord } from "../record/check.ts";
import { finding, noBoard, type Reading } from "../record/record.ts";
import { completeDiagram } from "./diagram.ts";
import { type FoundLink, findLinks } from "./find.ts";
import { linOf } from "./query.ts";

const PARTS: Readonly<Record<string, string>> = {
  md: "in the hands,",
  mb: "in the auction,",
  pc: "in the play,",
};

export const NO_CARDS: string =
  'this link holds no cards, only the way to them; open it in a browser and copy the long address, with "lin=" in it, or export the hand from BBO as a handviewer link or a LIN file';

function readLin(lin: string): Reading[] {
  const reader = new LinReader();
  return [...reader.push(lin), ...reader.end()];
}

const holdsBoard = ({ record, findings }: Reading): boolean =>
  record ? Boolean(record.deal ?? record.auction ?? record.contract) : findings.length > 0;

/** How a board whose cards are not known is written: a dealer, and four empty hands. */
const NO_HANDS = /(\||%7C)md(\||%7C)[1-4](,|%2C){3}/i;

/** Reads the query of a link to BBO's handviewer. Findings point at `place`. */
function readLink(query: string | null, place: Place): Reading[] {
  const lin = linOf(query ?? "");
  if (!lin.ok) return [{ record: null, findings: [{ ...lin.error, ...place, severity: "error" }] }];
  const completed = completeDiagram(lin.value, (text) => readLin(text)[0]?.record ?? null);
  const readings = readLin(completed.lin);
  if (!readings.some(holdsBoard) && !NO_HANDS.test(query ?? ""))
    return [noBoard("error", place, NO_CARDS)];
  const warnings = completed.warnings.map((message) => finding("warning", place, message));
  // Places in the LIN would mean nothing to someone who has only the link.
  return readings.map(({ record, findings }) => ({
    record,
    findings: [...findings, ...(record ? [...warnings, ...checkRecord(record)] : [])].map(
      (found) => ({
        ...found,
        ...place,
        message: found.message.replace(/^in (\w\w),/, (whole, key: string) => PARTS[key] ?? whole),
      }),
    ),
  }));
}

/** Several times the longest link to one board. Each further line has the link looked at again. */
const LONGEST_WRAPPED = 16_000;
const MOST_LINES = 200;

/** A longer run of characters is no word of a letter. */
const LONGEST_WORD = 20;

const QUOTING = /^[\s>]*/;
const ENDS_IN_RUN = /(?:^|&)[neswapbc]=[^&]*$/i;
const CARDS_OR_CALLS = /^[\dakqjtshdcnprx!]*(?:[({].*|[.,])?$/i;

const faultsIn = (query: string | null): number =>
  readLink(query, START).reduce(
    (sum, { record, findings }) => sum + findings.length + (record ? 0 : 100),
    0,
  );

/** Whether a link stops where no whole link could. */
function isCutShort(query: string): boolean {
  if (/(?:^|&)lin=/i.test(query)) return !/(?:\||%7C)(?:[&#][^|]*)?$/i.test(query);
  return /(?:^|&)[^=]*=?$|%.?$|\([^()]*$|\{[^{}]*$/.test(query);
}

/** `text` and `next` as one line, if an email program has wrapped a link from one to the other. */
function rejoined(text: string, link: FoundLink | undefined, next: string): string | null {
  if (next === "" || /^https?:/i.test(next)) return null;
  if (link?.end === text.length && link.query === null && next.startsWith("?")) return text + next;
  if (!link || link.query === null || findLinks(next).length > 0) return null;
  const { query } = link;
  const tail = text.slice(link.end);
  const isOpen = /\([^()]*$|\{[^{}]*$/.test(text.slice(link.start)) || /\||%7C/i.test(query);
  if (!isOpen && /[^.,;:*_!?]/.test(tail)) return null;

  // Quoted-printable mail ends a broken line with an equals sign of its own.
  const joined = (/=3D.*=$/.test(text) ? text.slice(0, -1) : text) + next;
  const [word = ""] = next.split(/[\s>"]/, 1);
  if (/[|&=]|%[\da-f]{2}/i.test(word) || (isOpen && /[|)}]/.test(next))) return joined;
  // What is left may be the last few cards, or may be "Thanks". The board shows which.
  const longer = findLinks(joined).at(-1)?.query ?? query;
  const addsToRun = ENDS_IN_RUN.test(query) && CARDS_OR_CALLS.test(word);
  const isPlausible = addsToRun || isCutShort(query);
  if (!isPlausible || longer === query) return null;
  return word.length > LONGEST_WORD || faultsIn(longer) <= faultsIn(query) ? joined : null;
}

/** Reads the links in pasted text, a line at a time. */
export class LinkReader {
  /** A line that has a link, with the lines that have gone on from it. */
  #held: { text: string; links: FoundLink[]; lines: number; readonly line: number } | null = null;

  /** Whether the line goes on with the link before it. If not, `flush` comes next. */
  extend(text: string): boolean {
    const held = this.#held;
    if (!held || held.lines >= MOST_LINES || held.text.length + text.length > LONGEST_WRAPPED)
      return false;
    const joined = rejoined(held.text, held.links.at(-1), text.replace(QUOTING, "").trimEnd());
    if (joined === null) return false;
    held.text = joined;
    held.links = findLinks(joined);
    held.lines += 1;
    return true;
  }

  /** Whether the line has a link. If so, it is held until the next line shows that it has ended. */
  begin(text: string, { line }: Place): boolean {
    const links = findLinks(text.trim());
    if (links.length === 0) return false;
    this.#held = { text: text.trim(), links, lines: 1, line };
    return true;
  }

  flush(): Reading[] {
    const held = this.#held;
    this.#held = null;
    if (!held) return [];
    // A page or a forum gives a link twice: as the address, and as the text to click.
    const queries = new Set(held.links.map(({ query }) => query));
    if (queries.size > 1) queries.delete(null);
    return [...queries].flatMap((query) => readLink(query, { line: held.line, column: 1 }));
  }
}
