/** A line of a file, parted at the place that a finding points to. */
export interface Excerpt {
  readonly before: string;
  readonly at: string;
  readonly after: string;
}

/** A whole LIN match can be one line. */
const REACH = 80;

/** Lines end wherever the board reader ends them. */
export const linesOf = (text: string): string[] => text.split(/\r\r?\n|\r|\n/);

export function excerptOf(line: string, column: number): Excerpt {
  const place = Math.min(column - 1, line.length);
  const plain = (from: number, to: number): string =>
    line.slice(Math.max(0, from), to).replace(/\p{Cc}/gu, " ");
  const [at = ""] = /^.[^\s|"]{0,19}/u.exec(plain(place, place + REACH)) ?? [];
  const end = place + at.length;
  return {
    before: (place > REACH ? "…" : "") + plain(place - REACH, place),
    at,
    after: plain(end, end + REACH) + (line.length > end + REACH ? "…" : ""),
  };
}
