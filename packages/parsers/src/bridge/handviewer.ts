import { err, ok } from "@parlor/core";
import { dealerOf } from "@parlor/core/bridge";
import { decodeText } from "../decode.ts";
import { type Parsed, type Place, START, unexpected } from "../problem.ts";
import { checkRecord } from "./check.ts";
import { LinReader } from "./lin/reader.ts";
import { LIN_SEATS } from "./lin/values.ts";
import { formatLinTable, linItem, linText } from "./lin/write-table.ts";
import type { BoardRecord, Reading } from "./record.ts";
import { parseSeat } from "./spelling.ts";

const HANDVIEWER = "https://www.bridgebase.com/tools/handviewer.html";

const PARTS: Readonly<Record<string, string>> = {
  md: "in the hands,",
  mb: "in the auction,",
  pc: "in the play,",
};

export const isHandviewerUrl = (text: string): boolean =>
  /^\s*<?(https?:\/\/|www\.|handviewer)[^\s?]*\?(\S*&)?(amp;)?(lin|[nesw])=/i.test(text);

/** A stray `%`, as in a chat line, is left as it is. */
function percentDecoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (hex) => Number.parseInt(hex, 16));
    // The spaces keep two bytes from being taken for UTF-16.
    return decodeText(Uint8Array.from([0x20, 0x20].concat(Array.from(bytes))))
      .slice(2)
      .replace(/\p{Cc}/gu, " ");
  });
}

/** Calls and cards run together, with `(explanations)` and `{commentary}` among them. */
function runToPairs(key: "mb" | "pc", run: string): string {
  const pieces = run.match(/\((?:[^()]|\([^()]*\))*\)?|\{[^}]*\}?|[^({]+/g) ?? [];
  const pairs = pieces.map((piece) => {
    if (piece.startsWith("(")) return `an|${linText(piece.slice(1).replace(/\)$/, ""))}|`;
    if (piece.startsWith("{")) return `nt|${linText(piece.slice(1).replace(/\}$/, ""))}|`;
    return `${key}|${linText(piece)}|`;
  });
  return pairs.join("");
}

/** The LIN that a link stands for. */
function linOf(url: string): Parsed<string> {
  const query = url
    .trim()
    .replace(/^<|>$/g, "")
    .replace(/^[^?]*\?/, "")
    .replaceAll("&amp;", "&");
  // Raw LIN may hold an ampersand, so it runs to its last bar.
  const [, lin] = /(?:^|&)lin=(.*)$/is.exec(query) ?? [];
  // A link with no other way to write a space uses a plus; otherwise "5+" means five or more.
  const spaced = (text: string): string =>
    /%20| /.test(query) || query.includes("|") ? text : text.replaceAll("+", " ");
  if (lin !== undefined) return ok(percentDecoded(spaced(lin)).replace(/\|&[^|]*$/, "|"));

  const values = new Map(
    query.split("&").map((part): [string, string] => {
      const [name = "", ...rest] = part.split("=");
      return [name.toLowerCase(), percentDecoded(spaced(rest.join("=")))];
    }),
  );
  const dealer = parseSeat(values.get("d") || dealerOf(Math.floor(Number(values.get("b"))) || 1));
  if (!dealer.ok) return err(unexpected(values.get("d") ?? "", "the dealer, d, as n, e, s or w"));
  const perSeat = (suffix: string): string =>
    LIN_SEATS.map((seat) => linItem(values.get(seat.toLowerCase() + suffix) ?? null)).join(",");
  const optional = (name: string, key: string, prefix = ""): string =>
    values.get(name) ? `${key}|${prefix}${linText(values.get(name) ?? "")}|` : "";
  // An auction needs a dealer. Without d, it is the board's by Law 2, or North.
  const digit = values.get("d") || values.get("a") ? LIN_SEATS.indexOf(dealer.value) + 1 : "";
  return ok(
    [
      `pn|${perSeat("n")}|md|${digit}${perSeat("")}|`,
      optional("b", "ah", "Board "),
      optional("v", "sv"),
      runToPairs("mb", values.get("a") ?? ""),
      runToPairs("pc", values.get("p") ?? ""),
      optional("c", "mc"),
    ].join(""),
  );
}

/** Reads a link to BBO's handviewer, in either of its forms. Findings point at `place`. */
export function readHandviewerUrl(url: string, place: Place = START): Reading[] {
  const lin = linOf(url);
  if (!lin.ok) return [{ record: null, findings: [{ ...lin.error, ...place, severity: "error" }] }];
  const reader = new LinReader();
  // Places in the LIN would mean nothing to someone who has only the link.
  return [...reader.push(lin.value), ...reader.end()].map(({ record, findings }) => ({
    record,
    findings: [...findings, ...(record ? checkRecord(record) : [])].map((found) => ({
      ...found,
      ...place,
      message: found.message.replace(/^in (\w\w),/, (whole, key: string) => PARTS[key] ?? whole),
    })),
  }));
}

/** A link that shows the board in BBO's handviewer. */
export function formatHandviewerUrl(record: BoardRecord): string {
  const { pairs, result, needsResult } = formatLinTable(record);
  const lin = (needsResult ? `rs|${result}|` : "") + pairs;
  // Half of a surrogate pair cannot be encoded.
  return `${HANDVIEWER}?lin=${encodeURIComponent(lin.replace(/\p{Surrogate}/gu, "\uFFFD"))}`;
}
