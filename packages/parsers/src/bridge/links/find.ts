/** A link as it stands in a line of text. */
export interface FoundLink {
  /** Where it starts and ends in the line. */
  readonly start: number;
  readonly end: number;
  /** What follows its question mark, or `null` if it only points to cards that are kept elsewhere. */
  readonly query: string | null;
}

/** A word, as far as its question mark if it has one. */
const ADDRESS = /[^\s"'<>()[\]“”‘’«»`*|?]+\??|\?/g;
const MAY_HOLD_LINK = /=|\w\/\w|handviewer/i;
const VIEWER = /handviewer(?:\.html?)?\?$/i;
/** Other sites take the same parameters. A search such as `?s=bridge` is no hand. */
const CARDS = /^(?:[^\s"<>]*[&;])?(?:lin=|[nesw]=(?:3D)?(?:[shdc][akqjtx\d]*){4}(?![a-z]))/i;
const POINTER = /^(?:[^\s"<>]*[&;])?(?:myhand|linurl|linlocal)=/i;
const POINTING_ADDRESS =
  /^(?:https?:\/\/)?(?:www\.)?(?:tinyurl\.(?:bridgebase\.)?com|bit\.ly|goo\.gl|t\.co|is\.gd|ow\.ly|tiny\.cc|rb\.gy|cutt\.ly|shorturl\.at)\/\w|bridgebase\.com\/\S*(?:\.php\??|\.lin|handviewer\.html)$/i;
/** A mail filter's or a search engine's link, with ours as one of its values. */
const REDIRECT = /^[^\s"<>]*?handviewer\.html%3F([^\s"<>&]*)/i;

/** How much of a query is looked at to tell its kind. */
const GLANCE = 2000;

const CLOSERS: Readonly<Record<string, RegExp>> = {
  '"': /"(?![^|"\s]*\|)/,
  "'": /'(?![\p{L}%|])/u,
  "“": /”/,
  "‘": /’(?!\p{L})/u,
  "«": /»/,
  "`": /`/,
  "<": />(?![\d=|])/,
};

/** Text that was typed into a link may hold spaces: in brackets, or with more parameters to come. */
const PARAMETERS =
  /^(?:\((?:[^()]|\([^()]*\)){0,1000}\)|\{[^{}]{0,4000}\}|\s(?=[^&=<>"/]{1,200}&(?:amp;)?\w+=)|[^\s"<>[\])”»`])*/;
const ENDS_IN_TEXT = /[&;](?:[nesw]n|i)=[^&]*$/i;

export const lastBarIn = (text: string): number =>
  Math.max(0, ...["|", "%7C", "%7c"].map((bar) => text.lastIndexOf(bar)));

/** Where bare LIN ends. It may hold anything, so it runs to its last bar. */
function lengthOfLin(text: string): number {
  const lastBar = lastBarIn(text);
  return lastBar + (/^[^\s"'<>[\])”»`]*/.exec(text.slice(lastBar))?.[0].length ?? 0);
}

/** The query at the start of `text`, without the words and marks that follow it. */
function queryIn(text: string, opener: string, isAlone: boolean): string {
  const closer = CLOSERS[opener]?.exec(text);
  if (closer) return text.slice(0, closer.index);
  const isLin = /(?:^|[&;])lin=/i.test(text.slice(0, GLANCE).split(/\s/, 1)[0] ?? "");
  const query = isLin ? text.slice(0, lengthOfLin(text)) : (PARAMETERS.exec(text)?.[0] ?? "");
  if (isAlone && !isLin && ENDS_IN_TEXT.test(query)) return text.trimEnd();
  // After a call, an exclamation mark is an alert.
  return query.replace(/[&;]a=[^&]*$/i.test(query) ? /[.,;:*_]{1,9}$/ : /[.,;:*_!?]{1,9}$/, "");
}

/** Undoes what a page or an email did to a query. */
function unescaped(query: string): string {
  const isQuotedPrintable = /^\w+=3D/.test(query) && !/=(?!3D|[\dA-F]{2}|$)/.test(query);
  return (isQuotedPrintable ? query.replace(/=$/, "").replaceAll("=3D", "=") : query).replace(
    /&(?:amp;|#0?38;|#x26;)+|\\u0026/gi,
    "&",
  );
}

const decodedOnce = (text: string): string =>
  text.replace(/%([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );

type Kind = "cards" | "redirect" | "pointer";

function kindOf(address: string, after: string): Kind | null {
  if (!address.endsWith("?")) return POINTING_ADDRESS.test(address) ? "pointer" : null;
  if (CARDS.test(after)) return "cards";
  if (REDIRECT.test(after)) return "redirect";
  if (POINTER.test(after) || POINTING_ADDRESS.test(address)) return "pointer";
  return VIEWER.test(address) ? "cards" : null;
}

/** The links to a board in a line, whatever stands round them. */
export function findLinks(line: string): FoundLink[] {
  if (!MAY_HOLD_LINK.test(line)) return [];
  const addresses = [...line.matchAll(ADDRESS)].flatMap(({ 0: address, index: start }) => {
    const from = start + address.length;
    // Each glance stops at the next question mark, so that no text is looked at twice.
    const [after = ""] = address.endsWith("?") ? line.slice(from, from + GLANCE).split("?", 1) : [];
    const kind = kindOf(address.slice(-GLANCE), after);
    return kind ? [{ kind, start, from }] : [];
  });
  const links: FoundLink[] = [];
  const starts = addresses.filter(({ kind }) => kind !== "pointer").map(({ start }) => start);
  let passed = 0;
  for (const { kind, start, from } of addresses) {
    if (kind === "pointer") {
      // One that is quoted in a board's commentary is only commentary.
      if (start >= (links.at(-1)?.end ?? 0)) links.push({ start, end: from, query: null });
      continue;
    }
    const rest = line.slice(from, starts[++passed]);
    const [redirect, inner] = (kind === "redirect" && REDIRECT.exec(rest)) || [];
    const query = redirect ?? queryIn(rest, line.charAt(start - 1), start === 0);
    links.push({
      start,
      end: from + query.length,
      query: inner ? decodedOnce(inner) : unescaped(query),
    });
  }
  return links;
}

/** Whatever its site, it was surely meant to lead to a board. */
export const isLoneAddress = (text: string): boolean => /^\s*https?:\/\/\S+\s*$/i.test(text);

export const hasLink = (text: string): boolean =>
  isLoneAddress(text) || text.split("\n").some((line) => findLinks(line).length > 0);

/** Whether the line has a link with cards in it, and is not LIN that only quotes one. */
export function leadsWithLink(line: string): boolean {
  const link = findLinks(line).find(({ query }) => query !== null);
  return link !== undefined && !/(?:^|\|)\s*[a-z]{2}\|/i.test(line.slice(0, link.start));
}
