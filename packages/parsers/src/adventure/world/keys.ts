// Every key of the format. A test holds docs/world.schema.json to these lists.

export const WORLD_KEYS = [
  "title",
  "author",
  "intro",
  "start",
  "carry",
  "rooms",
  "things",
  "flags",
  "counters",
  "timers",
  "verbs",
  "rules",
  "points",
  "endings",
  "hints",
] as const;

export const ROOM_KEYS = ["name", "description", "dark", "exits", "scenery", "replies"] as const;
export const EXIT_KEYS = ["to", "door", "if", "unless", "else", "say"] as const;

export const THING_KEYS = [
  "name",
  "words",
  "article",
  "in",
  "on",
  "is",
  "key",
  "description",
  "writing",
  "notice",
  "replies",
  "topics",
] as const;

export const TRAITS = [
  "fixed",
  "scenery",
  "container",
  "supporter",
  "open",
  "closed",
  "locked",
  "unlocked",
  "wearable",
  "worn",
  "edible",
  "on",
  "off",
  "light",
  "kept",
  "man",
  "woman",
  "person",
  "creature",
  "plural",
  "proper",
] as const;

export const CONDITION_KEYS = [
  "at",
  "visited",
  "has",
  "wearing",
  "near",
  "in",
  "open",
  "closed",
  "locked",
  "unlocked",
  "on",
  "off",
  "flag",
  "running",
  "count",
  "score",
  "dark",
  "chance",
  "not",
  "any",
  "all",
] as const;

export const EFFECT_KEYS = [
  "say",
  "set",
  "clear",
  "add",
  "count",
  "move",
  "remove",
  "open",
  "close",
  "lock",
  "unlock",
  "switch-on",
  "switch-off",
  "go",
  "start",
  "stop",
  "score",
  "end",
  "then",
] as const;

/** A rule, a topic and a timer each take effects as well. */
export const RULE_KEYS = ["instead", "after", "every", "except", "if", "unless", "once"] as const;
export const TOPIC_KEYS = ["about", "secret", "if", "unless", "once"] as const;
export const TIMER_KEYS = ["turns", "running", "repeats", "if", "unless"] as const;

export const COUNTER_KEYS = ["min", "max", "start"] as const;
export const RANGE_KEYS = ["min", "max"] as const;
export const VERB_KEYS = ["phrases", "held", "say"] as const;
export const ENDING_KEYS = ["result", "say"] as const;
export const HINT_KEYS = ["if", "unless", "nudges"] as const;
export const PIECE_KEYS = ["if", "unless", "say", "else"] as const;

export type WorldKey = (typeof WORLD_KEYS)[number];
export type RoomKey = (typeof ROOM_KEYS)[number];
export type ExitKey = (typeof EXIT_KEYS)[number];
export type ThingKey = (typeof THING_KEYS)[number];
export type Trait = (typeof TRAITS)[number];
export type ConditionKey = (typeof CONDITION_KEYS)[number];
export type EffectKey = (typeof EFFECT_KEYS)[number];
