import { analyse } from "chardet";

interface Decoder {
  /** The text that is complete so far. A character cut by the chunk's end waits for the next. */
  push(chunk: Uint8Array): string;
  end(): string;
}

const ENCODINGS: readonly string[] = ["UTF-8", "UTF-16LE", "UTF-16BE"];
/** The library's confidence in an encoding of which it sees no sign. */
const NO_SIGN = 10;
const SAMPLE = 64;
const BLOCK = 65_536;
const MOST_REMEMBERED = 512;

/** The library cannot tell one single-byte encoding from another by a few names. */
const encodingOf = (bytes: Uint8Array): string =>
  analyse(bytes).find(({ name, confidence }) => ENCODINGS.includes(name) && confidence > NO_SIGN)
    ?.name ?? "windows-1252";

type Decode = (bytes: Uint8Array) => string;

/** Each line from its first accent, since that may come late, and joined files mix encodings. */
function byLine(): Decode {
  const [windows, utf8] = [new TextDecoder("windows-1252"), new TextDecoder("utf-8")];
  // The library is slow, and a file has few different accents.
  const known = new Map<string, string>();
  function decodeLine(line: Uint8Array, asWindows: string): string {
    const accents = asWindows.slice(0, SAMPLE).replace(/\p{ASCII}+/gu, " ");
    const encoding = known.get(accents) ?? encodingOf(line.subarray(0, SAMPLE));
    if (known.size > MOST_REMEMBERED) known.clear();
    known.set(accents, encoding);
    return encoding === "UTF-8" ? utf8.decode(line) : asWindows;
  }
  return (bytes) => {
    const seen = new Map<string, string>();
    // Without `stream`, Node 20 decodes this as Latin-1, and smart quotes become control codes.
    return windows
      .decode(bytes, { stream: true })
      .replace(/[\x80-\uffff].*/g, (rest, at: number) => {
        const text = seen.get(rest) ?? decodeLine(bytes.subarray(at, at + rest.length), rest);
        seen.set(rest, text);
        return text;
      });
  };
}

function decodeFor(head: Uint8Array): Decode {
  const encoding = encodingOf(head.subarray(0, 2));
  if (!encoding.startsWith("UTF-16")) return byLine();
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: true });
}

/** Leaves out a last character, or half a byte order mark, that the next bytes may go on with. */
function wholeLength(bytes: Uint8Array): number {
  const at = bytes.subarray(-3).findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  const start = Math.max(0, bytes.length - 3) + at;
  return at >= 0 && (bytes[start] ?? 0) >= 0xc0 ? start : bytes.length;
}

/** Reads UTF-8, UTF-16 or Windows-1252, whichever it finds, and drops byte order marks. */
export function createDecoder(): Decoder {
  let held: Uint8Array = new Uint8Array(0);
  let decode: Decode | undefined;
  function take(length: number): string {
    if (length === 0) return "";
    decode ??= decodeFor(held);
    const text = decode(held.subarray(0, length));
    held = held.subarray(length);
    return text.replaceAll("\uFEFF", "");
  }
  return {
    push(chunk) {
      let text = "";
      for (let start = 0; start < chunk.length; start += BLOCK) {
        const block = chunk.subarray(start, start + BLOCK);
        const joined = new Uint8Array(held.length + block.length);
        joined.set(held);
        joined.set(block, held.length);
        held = joined;
        text += take(wholeLength(held));
      }
      return text;
    },
    end: () => take(held.length),
  };
}

/**
 * Reads UTF-8, UTF-16 or Windows-1252, whichever it finds, without byte order marks. Never fails.
 */
export function decodeText(bytes: Uint8Array): string {
  const decoder = createDecoder();
  return decoder.push(bytes) + decoder.end();
}
