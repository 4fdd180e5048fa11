import { err, ok, type Result } from "@parlor/core";
import { MAX_WORLD_BYTES } from "@parlor/games/adventure/frontend";
import { decodeText } from "@parlor/parsers";

const TOO_LARGE = `It is larger than ${Math.round(MAX_WORLD_BYTES / 2 ** 20)} MB, the most that an adventure can be.`;
const UNREADABLE = "The browser could not read it. It may be a folder, or may have been moved.";

/** A file's text, or why it cannot be had. */
export async function readWorld(file: File): Promise<Result<string, string>> {
  if (file.size > MAX_WORLD_BYTES) return err(TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? ok(decodeText(new Uint8Array(bytes))) : err(UNREADABLE);
}

export const WORLD_ENDINGS = ".yaml,.yml,.dat,.sao";
