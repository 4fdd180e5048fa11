// The shape of every message that a client may send.

import * as v from "valibot";
import {
  type Action,
  type Entering,
  MAX_CHAT_LENGTH,
  MAX_NAME_LENGTH,
  type Opening,
} from "../protocol.ts";
import type { Asked } from "../rooms/requests.ts";

type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Controls could drive a terminal, and marks of direction could reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const short = (most: number): Schema<string> => v.pipe(v.string(), v.maxLength(most));

const words = (what: string, most: number): Schema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(2 * most, `${what} may have ${most} characters`),
    v.transform((text) => text.replace(UNPRINTABLE, " ").replace(/\s+/g, " ").trim()),
    v.check((text) => /[\p{L}\p{N}\p{P}\p{S}]/u.test(text), `${what} cannot be blank`),
    v.check((text) => [...text].length <= most, `${what} may have ${most} characters`),
  );

export const NAME_OF_THING: Schema<string> = short(100);
const token = v.pipe(v.string(), v.minLength(32), v.maxLength(100));
const count = v.pipe(v.number(), v.safeInteger());
const text = words("a message", MAX_CHAT_LENGTH);
const flag = v.exactOptional(v.boolean());

export const OPENING: Schema<Opening> = v.object({
  hostKey: v.optional(NAME_OF_THING),
  game: NAME_OF_THING,
  options: v.unknown(),
  seed: v.optional(short(1000)),
  startsWhenFull: flag,
});

export const ENTERING: Schema<Entering> = v.object({
  room: v.pipe(NAME_OF_THING, v.regex(/^[\w-]+$/)),
  token,
  name: v.optional(words("a name", MAX_NAME_LENGTH)),
  seat: v.optional(NAME_OF_THING),
  hostToken: v.optional(NAME_OF_THING),
});

export const ACTING: Schema<{ id: string; action: Action }> = v.object({
  id: NAME_OF_THING,
  action: v.variant("kind", [
    v.object({
      kind: v.literal("sit"),
      seat: v.nullable(v.pipe(v.string(), v.nonEmpty(), v.maxLength(100))),
    }),
    v.object({ kind: v.literal("chat"), text }),
    v.object({ kind: v.literal("remark"), about: NAME_OF_THING, text }),
    v.object({ kind: v.literal("answerUndo"), agrees: v.boolean() }),
    v.object({ kind: v.literal("robot"), seat: NAME_OF_THING, isOn: v.boolean() }),
    v.object({ kind: v.literal("start") }),
    v.object({ kind: v.literal("reopen"), options: v.optional(v.unknown()) }),
    v.object({
      kind: v.literal("set"),
      settings: v.object({ isLocked: flag, hasChat: flag, allowsHints: flag, showsHands: flag }),
    }),
    v.object({ kind: v.literal("remove"), person: count }),
    v.object({ kind: v.literal("delete") }),
  ]),
});

/** An adventure's line may hold any number of commands, and other rooms wait while they are run. */
const MAX_LINE_LENGTH = 1000;
const line = v.pipe(
  v.string(),
  v.maxLength(MAX_LINE_LENGTH, `a line in a room may have ${MAX_LINE_LENGTH} characters`),
);

const clock = v.object({
  seconds: v.nullable(v.pipe(v.number(), v.finite(), v.minValue(0))),
  isScripted: v.boolean(),
});

export const ASKING: Schema<Asked> = v.object({
  id: NAME_OF_THING,
  moment: v.object({ line: NAME_OF_THING, moveCount: count }),
  request: v.variant("kind", [
    v.object({ kind: v.literal("move"), move: v.unknown() }),
    v.object({ kind: v.literal("line"), line, clock: v.optional(clock) }),
    v.object({ kind: v.picklist(["undo", "redo", "hint", "export", "recap", "retry"]) }),
  ]),
});

export const NOTHING: Schema<null> = v.null();
