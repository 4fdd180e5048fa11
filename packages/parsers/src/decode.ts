import { analyse } from "chardet";

interface Decoder {
  /** The text that is complete so far. A character cut by the chunk's end waits for the next. */
  push(chunk: Uint8Array): string;
  end(): string;
}

/** The library takes a fifth of a second for each megabyte, so it is shown only this much. */
const SAMPLE = 256;
/** Its confidence in an encoding of which it sees no sign. */
const NO_SIGN = 10;

/** It cannot tell one single-byte encoding from another by a few names, and is not asked to. */
const encodingOf = (sample: Uint8Array): string =>
  analyse(sample).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence > NO_SIGN)
    ?.name ?? "windows-1252";

/** Text before the first byte outside ASCII reads alike in any encoding, so the choice can wait. */
export function createDecoder(): Decoder {
  let decoder: InstanceType<typeof TextDecoder> | null = null;
  let held = new Uint8Array(0);

  function decode(chunk: Uint8Array, isLast: boolean): string {
    if (decoder) return decoder.decode(chunk, { stream: true });
    const bytes = held.length > 0 ? Uint8Array.from([...held, ...chunk]) : chunk;
    const ascii = new TextDecoder("latin1")
      .decode(bytes)
      .split(/\P{ASCII}/u, 1)
      .join("");
    const rest = bytes.subarray(ascii.length);
    const isEnough = isLast || rest.length >= SAMPLE || rest.includes(0x0a);
    held = Uint8Array.from(isEnough ? [] : rest);
    if (!isEnough) return ascii;
    decoder = new TextDecoder(encodingOf(rest.subarray(0, SAMPLE)));
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1, and smart quotes become control codes.
    return ascii + decoder.decode(rest, { stream: true });
  }

  return {
    push: (chunk) => decode(chunk, false).replaceAll("\uFEFF", ""),
    end: () => decode(new Uint8Array(0), true).replaceAll("\uFEFF", "") + (decoder?.decode() ?? ""),
  };
}

/** Reads UTF-8, UTF-16 or Windows-1252, whichever it finds, without byte order marks. Never fails. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = createDecoder();
  return decoder.push(bytes) + decoder.end();
}
