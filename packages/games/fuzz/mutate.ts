import { type Dice, pick } from "@parlor/core";

/** Text that has broken parsers before: edges of numbers, inherited keys and odd Unicode. */
const TRAPS = [
  ..."0 1 -1 -0 13 14 53 255 1.5 1e9 1e999 32767 2147483648 99999999999999999999 NaN".split(" "),
  ..."__proto__ constructor toString length prototype null undefined true".split(" "),
  ..."{}[]()\"'|\\/*+-^=;%#,:.?!&<>@$`~_",
  ..."\n\r\t\0\x1a\x1b\x85\u00a0\u2028\uFEFF\u0301“”İßﬃ½٣♠😀",
  ...["\ud800", "\n\n", "\r\n", ": ", "- ", "\n  ", "&a ", "*a", "---", "%zz", "$&", "/*", ""],
];

export const below = (dice: Dice, limit: number): number => Math.floor(dice.draw() * limit);

const wordsOf = (text: string): string[] => text.match(/\w+|\s+|./gsu) ?? [""];

type Edit = (parts: string[], at: number, spare: string, dice: Dice) => void;

const EDITS: readonly Edit[] = [
  (parts, at, spare) => parts.splice(at, 1, spare),
  (parts, at, spare) => parts.splice(at, 0, spare),
  (parts, at, _, dice) => parts.splice(at, 1, pick(dice, TRAPS)),
  (parts, at, _, dice) => parts.splice(at, 0, pick(dice, TRAPS)),
  (parts, at, _, dice) => parts.splice(at, 1 + below(dice, 4)),
  (parts, at, _, dice) => parts.splice(below(dice, parts.length), 0, ...parts.splice(at, 1)),
  (parts, at, _, dice) => {
    const run = parts.slice(at, at + 1 + below(dice, 4)).join("");
    parts.splice(at, 0, run.slice(0, 200).repeat(pick(dice, [1, 1, 2, 5, 70, 300])));
  },
  (parts, at, _, dice) => parts.splice(dice.draw() < 0.3 ? at : parts.length),
];

const SPLITS = [wordsOf, wordsOf, (text) => text.split(""), (text) => text.split(/^/m)];

/** A word for a word, or a number for a number, gets past the syntax to what lies behind it. */
function swapLikeForLike(dice: Dice, text: string, donor: string): string {
  const kind = pick(dice, [/-?\d+/g, /[a-z]\w*/gi]);
  const found = [...text.matchAll(kind)];
  if (found.length === 0) return text;
  const { index, 0: old } = pick(dice, found);
  const spares = dice.draw() < 0.25 ? TRAPS.join(" ") : `${donor} ${text}`;
  return text.slice(0, index) + pick(dice, spares.match(kind)) + text.slice(index + old.length);
}

function edit(dice: Dice, text: string, donor: string): string {
  if (dice.draw() < 0.4) return swapLikeForLike(dice, text, donor);
  const split = pick(dice, SPLITS);
  const parts = split(text);
  pick(dice, EDITS)(parts, below(dice, parts.length + 1), pick(dice, [...split(donor), ""]), dice);
  return parts.join("");
}

function rubbish(dice: Dice, donor: string): string {
  const words = wordsOf(donor);
  const scrap = pick(dice, [
    () => String.fromCharCode(below(dice, 0x10000)),
    () => String.fromCharCode(below(dice, 0x80)),
    () => pick(dice, TRAPS),
    () => pick(dice, words),
  ]);
  return Array.from({ length: below(dice, 60) }, scrap).join("");
}

/** One of the samples after a few slips, or now and then plain rubbish. */
export function mutate(dice: Dice, samples: readonly string[]): string {
  if (dice.draw() < 0.1) return rubbish(dice, pick(dice, samples));
  let text = pick(dice, samples);
  for (let left = pick(dice, [1, 1, 1, 2, 2, 3, 6]); left > 0; left--) {
    text = edit(dice, text, pick(dice, samples));
  }
  return text;
}

const ODD_VALUES = [null, true, "", "__proto__", "constructor", -1, 0, 0.5, 14, 1e9, 1e308, [], {}];

/** Every value in some JSON, as its holder and its key. */
function slotsIn(data) {
  if (typeof data !== "object" || data === null) return [];
  return Object.keys(data).flatMap((key) => [[data, key], ...slotsIn(data[key])]);
}

/** Still JSON, but with a value lost, repeated, moved or of the wrong kind. */
export function mutateJson(dice: Dice, samples: readonly string[]): string {
  if (dice.draw() < 0.3) return mutate(dice, samples);
  const data = JSON.parse(pick(dice, samples));
  const slots = slotsIn(data);
  for (let left = pick(dice, [1, 1, 2, 3]); left > 0; left--) {
    const [holder, key] = pick(dice, slots);
    const namesakes = slots.filter(([, name]) => name === key || Array.isArray(holder));
    const [donor, donorKey] = pick(dice, namesakes);
    const value = holder[key];
    holder[key] = structuredClone(
      pick(dice, [
        () => pick(dice, ODD_VALUES),
        () => donor[donorKey],
        () => donor[donorKey],
        () => undefined,
        () => (typeof value === "string" ? mutate(dice, [value]) : value),
      ])(),
    );
    if (Array.isArray(holder) && holder[key] === undefined) holder.splice(Number(key), 1);
  }
  return JSON.stringify(data);
}
