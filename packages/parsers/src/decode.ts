interface Decoder {
  /** The text that is complete so far. A character cut by the chunk's end waits for the next. */
  push(chunk: Uint8Array): string;
  end(): string;
}

const NEWLINE = 0x0a;
const NO_BYTES = new Uint8Array(0);

/** Lines are decoded this many bytes at a time, so that millions of them are never held apart. */
const BLOCK = 65_536;
const REPLACEMENT = "\uFFFD";
/** A replacement character that is really in a UTF-8 file, as Windows-1252 reads its bytes. */
const WRITTEN_REPLACEMENT = "ï¿½";

const utf8 = (bytes: Uint8Array): string =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

// Without `stream`, Node 20 decodes this as Latin-1, and smart quotes become control codes.
const windows1252 = (bytes: Uint8Array): string =>
  new TextDecoder("windows-1252").decode(bytes, { stream: true });

/** Each line by itself, since files joined from several sources mix the two encodings. */
function decodeLines(bytes: Uint8Array): string {
  const text = utf8(bytes);
  if (!text.includes(REPLACEMENT)) return text;
  const windowsLines = windows1252(bytes).split("\n");
  const likelier = (line: string, index: number): string => {
    const other = windowsLines[index] ?? line;
    return line.includes(REPLACEMENT) && !other.includes(WRITTEN_REPLACEMENT) ? other : line;
  };
  return text.split("\n").map(likelier).join("\n");
}

function decodeNarrow(bytes: Uint8Array): string {
  const blocks: string[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(NEWLINE, start + BLOCK) + 1 || bytes.length;
    blocks.push(decodeLines(bytes.subarray(start, end)));
    start = end;
  }
  return blocks.join("");
}

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** How many bytes at the end begin a UTF-8 character without finishing it. */
function unfinishedBytes(bytes: Uint8Array): number {
  for (let back = 1; back <= 3; back++) {
    const byte = bytes.at(-back) ?? 0;
    if (byte < 0x80) return 0;
    if (byte < 0xc0) continue;
    const length = 2 + Number(byte >= 0xe0) + Number(byte >= 0xf0);
    return length > back ? back : 0;
  }
  return 0;
}

function narrowDecoder(): Decoder {
  let held: Uint8Array = NO_BYTES;
  return {
    push(chunk) {
      const bytes = join(held, chunk);
      const end = bytes.length - unfinishedBytes(bytes);
      held = Uint8Array.from(bytes.subarray(end));
      return decodeNarrow(bytes.subarray(0, end));
    },
    end: () => decodeNarrow(held),
  };
}

function wideDecoder(encoding: "utf-16le" | "utf-16be"): Decoder {
  const decoder = new TextDecoder(encoding);
  return { push: (chunk) => decoder.decode(chunk, { stream: true }), end: () => decoder.decode() };
}

/** Without a byte order mark, UTF-16 gives itself away by the zero half of an ASCII character. */
function decoderFor([first, second]: Uint8Array): Decoder {
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBigEndian = (first === 0xfe && second === 0xff) || (first === 0 && Boolean(second));
  if (isLittleEndian) return wideDecoder("utf-16le");
  return isBigEndian ? wideDecoder("utf-16be") : narrowDecoder();
}

/** Reads UTF-8, UTF-16 or Windows-1252, whichever it finds, and drops byte order marks. */
export function createDecoder(): Decoder {
  let head: Uint8Array = NO_BYTES;
  let decoder: Decoder | null = null;
  const unmarked = (text: string): string => text.replaceAll("\uFEFF", "");
  return {
    push(chunk) {
      if (decoder) return unmarked(decoder.push(chunk));
      head = join(head, chunk);
      // A lone newline is a whole line, and its sender may be waiting for the answer.
      if (head.length < 2 && head[0] !== NEWLINE) return "";
      decoder = decoderFor(head);
      return unmarked(decoder.push(head));
    },
    end: () => unmarked(decoder ? decoder.end() : decodeNarrow(head)),
  };
}

/**
 * Reads UTF-8, UTF-16 or Windows-1252, whichever it finds, without byte order marks. Never fails.
 */
export function decodeText(bytes: Uint8Array): string {
  const decoder = createDecoder();
  return decoder.push(bytes) + decoder.end();
}
