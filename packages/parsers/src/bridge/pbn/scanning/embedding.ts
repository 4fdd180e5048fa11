const DELIMITER = /(<\/?PBN>)/i;

/** PBN 2.1, 6.2: a letter or a page may hold boards between `<PBN>` and `</PBN>`. */
export function isEmbedded(head: string): boolean {
  const at = head.search(/<PBN>/i);
  if (at < 0) return false;
  // A PBN file may itself mention the delimiter, in a tag or a comment.
  const before = head.slice(0, at);
  const isInComment =
    before.lastIndexOf("{") > before.lastIndexOf("}") ||
    /^\s*[;%[]/.test(before.slice(before.lastIndexOf("\n") + 1));
  return !isInComment && !/^[ \t]*\[Deal\s+"/im.test(before);
}

/** Picks the PBN out of a document's lines. */
export class Embedding {
  #isInside = false;
  /** Whether there was anything but PBN. */
  hasOtherText = false;

  /** The line's PBN, in its own columns. An empty line follows the end of each stretch. */
  linesIn(line: string): string[] {
    const lines: string[] = [];
    const pieces = line.split(DELIMITER);
    let column = 0;
    for (const piece of pieces) {
      if (DELIMITER.test(piece)) {
        this.#isInside = !piece.includes("/");
        if (!this.#isInside) lines.push("");
      } else if (!this.#isInside) {
        this.hasOtherText ||= piece.trim() !== "";
      } else if (pieces.length === 1 || piece.trim() !== "") {
        lines.push(lines.length === 0 ? " ".repeat(column) + piece : piece);
      }
      column += piece.length;
    }
    return lines;
  }
}
