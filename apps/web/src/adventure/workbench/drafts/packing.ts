import { err, ok, type Result } from "@parlor/core";
import { MAX_WORLD_BYTES } from "@parlor/games/adventure/frontend";

/** Half of what the strictest of the common browsers takes for an address. */
const LONGEST_LINK = 500_000;

const DAMAGED =
  "it is damaged, or was cut short on its way here. Ask for it again, or for the world as a file";
const TOO_LONG = "this world is too large for a link. It can travel as a file";

/** A world as text that an address can hold. Gzip's checksum tells when some has been lost. */
export async function pack(source: string): Promise<Result<string, string>> {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if ((bytes.length * 4) / 3 > LONGEST_LINK) return err(TOO_LONG);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return ok(base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
}

export async function unpack(packed: string): Promise<Result<string, string>> {
  if (packed.length > LONGEST_LINK) return err(TOO_LONG);
  // Mail wraps a long link, and a sentence leaves its punctuation on the end.
  const mended = packed.replace(/%(?:20|0A|0D)/gi, "").replace(/[.,;:!?)]{1,3}$/, "");
  return inflate(mended).catch(() => err(DAMAGED));
}

/** Stops at the limit, since a short link can hold a thousand times its length. */
async function inflate(packed: string): Promise<Result<string, string>> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_WORLD_BYTES) {
      await reader.cancel();
      return err("it holds more than an adventure can");
    }
    chunks.push(next.value);
  }
  return ok(await new Blob(chunks).text());
}
