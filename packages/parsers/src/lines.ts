export const MAX_LINE_LENGTH = 4096;

interface LineSplitter {
  /** The lines that this text completes, without their endings. */
  push(text: string): string[];
  /** A last line that had no ending, if there is one. */
  end(): string[];
}

/**
 * Splits at LF, CRLF or CR. A line longer than `limit` is cut just past it, so that it takes no
 * more memory and is still seen to be too long.
 */
export function createLineSplitter(limit: number = MAX_LINE_LENGTH): LineSplitter {
  let unfinished = "";
  let endedInReturn = false;
  const cut = (line: string): string => (line.length > limit ? line.slice(0, limit + 1) : line);
  return {
    push(text) {
      if (text === "") return [];
      const fresh = endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
      endedInReturn = text.endsWith("\r");
      const lines = fresh.split(/\r\n?|\n/);
      lines[0] = unfinished + lines[0];
      unfinished = cut(lines.pop() ?? "");
      return lines.map(cut);
    },
    end: () => (unfinished === "" ? [] : [unfinished]),
  };
}
