import { looksLikeScott } from "@parlor/games/adventure/frontend";
import * as v from "valibot";
import { freshSaveId } from "../../../storage/database.ts";
import { withoutEnding } from "../../setup/read-world.ts";

export interface Draft {
  readonly id: string;
  readonly text: string;
  /** The name of the file that it began as. */
  readonly file?: string | undefined;
  readonly savedAt: number;
}

// Unlike IndexedDB, localStorage is written at once, so the last key before a reload is kept too.
const PREFIX = "parlor.draft.";
const RECORD = v.object({ text: v.string(), file: v.optional(v.string()), savedAt: v.number() });

/** What the browser would not store still lasts for the visit. */
const unstored = new Map<string, Draft>();

function askBeforeLeaving(event: Event): void {
  if (unstored.size > 0) event.preventDefault();
}

function attempt<Value>(use: () => Value): Value | null {
  try {
    return use();
  } catch {
    return null;
  }
}

function readStored(id: string): Draft | null {
  const data: unknown = attempt(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? ""));
  return v.is(RECORD, data)
    ? { id, text: data.text, file: data.file, savedAt: data.savedAt }
    : null;
}

export const readDraft = (id: string): Draft | null => unstored.get(id) ?? readStored(id);

export const isStored = ({ id }: Draft): boolean => !unstored.has(id);

/** Latest first. */
export function listDrafts(): Draft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...unstored.keys(), ...stored])]
    .flatMap((id) => readDraft(id) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

function write(id: string, text: string, file: Draft["file"]): Draft {
  const draft = { id, text, file, savedAt: Date.now() };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(draft));
    unstored.delete(id);
  } catch {
    unstored.set(id, draft);
    addEventListener("beforeunload", askBeforeLeaving);
  }
  return draft;
}

/** A draft that holds this text: a new one, unless there is one already. */
export function adopt(source: string, file?: string): Draft {
  // As the editor will have it.
  const text = source.replace(/\r\n?/g, "\n");
  return listDrafts().find((draft) => draft.text === text) ?? write(freshSaveId(), text, file);
}

/** If another tab has changed the draft meanwhile, this text gets a new id, so neither is lost. */
export function revise(draft: Draft, text: string): Draft {
  const present = readDraft(draft.id);
  return write(present && present.text !== draft.text ? freshSaveId() : draft.id, text, draft.file);
}

export function removeDraft({ id }: Draft): void {
  unstored.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** Read from the text itself, which may be too broken to compile. */
export const titleOf = ({ text, file = "Untitled" }: Draft): string =>
  /^title:[ \t]*["']?([^\n]{1,80}?)["']?(?: #.*)?$/m.exec(text)?.[1]?.trim() || withoutEnding(file);

/** A world is named for its title. A Scott Adams game has none, and keeps its file's name. */
export function fileNameOf(draft: Draft): string {
  const words = titleOf(draft)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["world"];
  if (!looksLikeScott(draft.text)) return `${words.join("-")}.yaml`;
  return draft.file && /\.(?:dat|sao)$/i.test(draft.file) ? draft.file : `${words.join("-")}.dat`;
}
