import type { Save } from "@parlor/core";
import { formatSave } from "@parlor/parsers";

const FIELD = '"options": ';
const GAP = "null";

// Options can hold a whole world, and are the same object on every move of a game.
let latest: { readonly options: unknown; readonly bytes: Buffer } | null = null;

/** The bytes of `formatSave`, in pieces, so that the options are encoded only once. */
export function encodeSave(save: Save): Buffer[] {
  const { options } = save;
  if (!latest || latest.options !== options)
    latest = { options, bytes: Buffer.from(JSON.stringify(options)) };
  const rest = formatSave({ ...save, options: null });
  const at = rest.indexOf(FIELD + GAP) + FIELD.length;
  return [Buffer.from(rest.slice(0, at)), latest.bytes, Buffer.from(rest.slice(at + GAP.length))];
}
