export const MAX_LINE_LENGTH = 4096;

interface LineSplitter {
  /** The lines that this text completes, without their endings. */
  push(text: string): string[];
  /** A last line that had no ending, if there is one. */
  end(): string[];
}

/**
 * Splits at LF, CRLF or CR. A line longer than `limit` is given at once, cut just past the limit so
 * that it is seen to be too long. The rest of it, which may never end, is dropped.
 */
export function createLineSplitter(limit: number = MAX_LINE_LENGTH): LineSplitter {
  /** `null` during the rest of a line that has been given. */
  let unfinished: string | null = "";
  let endedInReturn = false;
  const cut = (line: string): string => (line.length > limit ? line.slice(0, limit + 1) : line);
  return {
    push(text) {
      if (text === "") return [];
      const fresh = endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
      endedInReturn = text.endsWith("\r");
      const lines = fresh.split(/\r\n?|\n/);
      if (unfinished === null) lines.shift();
      else lines[0] = unfinished + lines[0];
      const isTooLong = (lines.at(-1)?.length ?? 0) > limit;
      unfinished = isTooLong ? null : (lines.pop() ?? null);
      return lines.map(cut);
    },
    end: () => (unfinished ? [unfinished] : []),
  };
}
