import { looksLikeScott } from "@parlor/parsers/adventure/internal";
import { openAdventure } from "./compiled.ts";

const EXPECTED = "Parlor expected a world in YAML, or a Scott Adams game (.dat or .sao).";

/** Enough of a file to tell its kind. */
const HEAD = 4096;

/** A first byte outside ASCII may have been decoded as anything. */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^(?:.?PNG\r?\n|GIF8[79]a|.{0,8}(?:JFIF|Exif)|RIFF.{1,4}WEBP)/s, "It is a picture."],
  [/^(?:<\?xml[^>]*>\s*)?<svg\b/, "It is a picture."],
  [/^PK\p{Cc}{2}/u, "It is a zip archive; unpack it, and open the game inside."],
  [/^%PDF-/, "It is a PDF document."],
  [/^\s*\{\s*".*"rulesVersion"/s, "It is a saved game; resume it instead."],
];

const SCOTTKIT = /^[ \t]*(?:room|item)[ \t]+[^\s:]+[ \t]+"/m;
const WORLD_KEY = /(?:^|[{,])[ \t]*["']?(?:title|rooms|things|rules)["']?[ \t]*:/im;
const CONTROL_CODES = /(?![\t\n\r\f])\p{Cc}/gu;

function kindOf(fileName: string, text: string): string | null {
  if (text.trim() === "") return "It is empty.";
  const head = text.slice(0, HEAD);
  const known = SIGNATURES.find(([signature]) => signature.test(head));
  if (known) return known[1];
  if (looksLikeScott(text) || WORLD_KEY.test(text)) return null;
  if ((head.match(CONTROL_CODES)?.length ?? 0) > head.length / 50) return "It is not text.";
  if (SCOTTKIT.test(text)) return "It is ScottKit source; compile it with ScottKit first.";
  if (/\.(?:dat|sao)$/i.test(fileName)) return "It does not begin with the numbers of a game.";
  return /\.ya?ml$/i.test(fileName) ? null : "It has no rooms.";
}

/** Why a file is no adventure at all, in sentences. `null` for an adventure, even one with mistakes. */
export function whyNoAdventure(fileName: string, text: string): string | null {
  const kind = kindOf(fileName, text);
  return kind === null || openAdventure(fileName, text).ok ? null : `${kind} ${EXPECTED}`;
}
