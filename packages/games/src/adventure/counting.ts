const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");

/** A story spells its small numbers out. */
export const spellNumber = (count: number): string => NUMBERS[count] ?? String(count);

/** The first that fits a noun makes its plural. Any other noun takes an "s". */
const PLURAL_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(sheep|deer|dice)$/i, "$1"],
  [/(fish)$/i, "$1"],
  [/\b(child)$/i, "$1ren"],
  [/\b(ox)$/i, "$1en"],
  [/\b(d)ie$/i, "$1ice"],
  [/\b([ml])ouse$/i, "$1ice"],
  [/\b(f)oot$/i, "$1eet"],
  [/\b(t)ooth$/i, "$1eeth"],
  [/\b(g)oose$/i, "$1eese"],
  [/(?<!hu|talis|sha)(m)an$/i, "$1en"],
  [/(kni|wi)fe$/i, "$1ves"],
  [/(lea|loa|shea|thie|scar|[aeo]l)f$/i, "$1ves"],
  [/([^aeiou])y$/i, "$1ies"],
  [/(s|x|z|ch|sh|potato|tomato|hero)$/i, "$1es"],
];

/** Where the noun of a name ends, as in "piece of eight" or "box marked B". */
const AFTER_NOUN = / (of|with|in|on|for|from|to|marked|labell?ed) |$/;

/** "gold coins", "pieces of eight", "rubies". */
export function pluralOf(name: string): string {
  const end = name.search(AFTER_NOUN);
  const [noun, rest] = [name.slice(0, end), name.slice(end)];
  const ending = PLURAL_ENDINGS.find(([pattern]) => pattern.test(noun));
  return (ending ? noun.replace(...ending) : `${noun}s`) + rest;
}
