import { err, ok, type Result } from "@parlor/core";
import { MAX_WORLD_BYTES, whyNoAdventure } from "@parlor/games/adventure/frontend";
import { decodeText } from "@parlor/parsers";

const TOO_LARGE = `It is larger than ${Math.round(MAX_WORLD_BYTES / 2 ** 20)} MB, the most that an adventure can be.`;
const UNREADABLE = "The browser could not read it. It may be a folder, or may have been moved.";

/** A file's text, or why it cannot be had or is no adventure. */
export async function readWorld(file: File): Promise<Result<string, string>> {
  if (file.size > MAX_WORLD_BYTES) return err(TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return err(UNREADABLE);
  const text = decodeText(new Uint8Array(bytes));
  const reason = whyNoAdventure(file.name, text);
  return reason ? err(reason) : ok(text);
}

export const WORLD_ENDINGS = ".yaml,.yml,.dat,.sao";

export const withoutEnding = (fileName: string): string => fileName.replace(/(?<=.)\.\w+$/, "");
