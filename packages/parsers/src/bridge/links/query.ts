import { err, ok } from "@parlor/core";
import { decodeText } from "../../decode.ts";
import { type Parsed, unexpected } from "../../problem.ts";
import { LIN_SEATS, readPosition } from "../lin/values.ts";
import { linItem, linText } from "../lin/write-table.ts";
import { parseSeat } from "../notation/spelling.ts";
import { lastBarIn } from "./find.ts";

/** A stray `%`, as in a chat line, is left as it is. */
function percentDecoded(text: string): string {
  // Most links escape only printable ASCII, which is many times quicker to decode.
  if (!/%(?![2-6][\da-f]|7[\da-e])/i.test(text)) return decodeURIComponent(text);
  return text.replace(/(%[\da-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (hex) => Number.parseInt(hex, 16));
    return decodeText(bytes).replace(/\p{Cc}/gu, " ");
  });
}

/**
 * Some programs write a space as a plus, but players write "5+" for five or more. A link that
 * spells either one in another way settles it. Otherwise a plus between words is a space.
 */
function spaced(text: string, query: string): string {
  if (/%20| /.test(query)) return text;
  if (/%2B/i.test(query)) return text.replaceAll("+", " ");
  if (!/(?<!%[\da-f])[a-z]\+[a-z\d]|\+\+/i.test(text)) return text;
  return text.replace(/(?<=\+)\+|(?<![{+]|%7B)\+(?![+|)}]|%7C|$)/gi, " ");
}

/** Calls and cards run together, with `(explanations)` and `{commentary}` among them. */
function runToPairs(key: "mb" | "pc", run: string): string {
  const pieces = run.match(/\((?:[^()]|\([^()]*\))*\)?|\{[^}]*\}?|[^({]+/g) ?? [];
  const pairs = pieces.map((piece) => {
    if (piece.startsWith("(")) return `an|${linText(piece.slice(1).replace(/\)$/, ""))}|`;
    if (piece.startsWith("{")) return `nt|${linText(piece.replace(/^\{\+?|\}$/g, ""))}|`;
    return `${key}|${linText(piece)}|`;
  });
  return pairs.join("");
}

/** Of a repeated parameter, the viewer takes the first. */
function parametersOf(query: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const part of query.replace(/#[^#&)}]*$/, "").split("&")) {
    const [name = "", ...rest] = part.split("=");
    const key = name.toLowerCase();
    if (!values.has(key)) values.set(key, percentDecoded(spaced(rest.join("="), query)));
  }
  return values;
}

function linOfParameters(values: ReadonlyMap<string, string>): Parsed<string> {
  const value = (name: string): string => values.get(name) ?? "";
  // Without d, the viewer has North deal, whatever the board's number.
  const dealer = parseSeat(value("d") || "N");
  if (!dealer.ok) return err(unexpected(value("d"), "the dealer, d, as n, e, s or w"));
  const perSeat = (suffix: string): string =>
    LIN_SEATS.map((seat) => linItem(value(seat.toLowerCase() + suffix))).join(",");
  const optional = (name: string, key: string, prefix = ""): string =>
    value(name) ? `${key}|${prefix}${linText(value(name))}|` : "";
  // After a dash comes a contract, or an ending's leader and trumps, in place of an auction.
  const [, position, talk = ""] = /^-([^{]*)(.*)$/s.exec(value("a")) ?? [];
  const isPosition = position !== undefined && readPosition(`P${position}`) !== null;
  return ok(
    [
      `pn|${perSeat("n")}|md|${LIN_SEATS.indexOf(dealer.value) + 1}${perSeat("")}|`,
      optional("b", "ah", "Board "),
      optional("v", "sv"),
      optional("i", "nt"),
      isPosition ? `dt|P${linText(position)}|` : "",
      runToPairs("mb", isPosition ? talk : value("a")),
      runToPairs("pc", value("p")),
      optional("c", "mc"),
    ].join(""),
  );
}

/** The LIN that a link's query stands for, in either of its forms. */
export function linOf(query: string): Parsed<string> {
  const [, rest] = /(?:^|&)lin=([^&].*)$/is.exec(query) ?? [];
  if (rest === undefined) return linOfParameters(parametersOf(query));
  // Bare LIN may hold an ampersand or a hash, so only one after its last bar ends it.
  const lastBar = lastBarIn(rest);
  const lin = rest.slice(0, lastBar) + rest.slice(lastBar).replace(/[&#].*/s, "");
  // Where even the bars are escaped, a plus that was meant would be too.
  const isFormEncoded = !/[| ]|%20/.test(lin);
  return ok(percentDecoded(isFormEncoded ? lin.replaceAll("+", " ") : spaced(lin, lin)));
}
