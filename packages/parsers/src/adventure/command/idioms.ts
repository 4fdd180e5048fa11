import { sentenceOf } from "./tokens.ts";

// How people put things before they have learnt a parser's ways. These are tried only when the
// words make no sense as they stand, so a world's own verbs and things always come first.

const OPENERS =
  /^(?:(?:please|now|ok|okay|just|lets|try to|(?:can|could|may) (?:i|you|we)|i (?:want to|wanna|would like to|will)|id like to|ill|i)(?: ,)? )+/;
const CLOSERS = /(?:(?: ,)? (?:please|now|thanks|thank you))+$/;

const HERE = "(?:the |this )?(?:room|here|place|area|surroundings)";
const HELLO = "(?:hello|hi|hey|good (?:morning|evening))";

const IDIOMS: readonly (readonly [pattern: string, meaning: string])[] = [
  ["(?:try|(?:do|try) (?:it|that)) again|repeat", "again"],
  ["(.+) again", "$1"],
  ["where am i|what (?:can|do) i see", "look"],
  [`(?:x|examine|search|explore|(?:look|l)(?: at| around| round)?) ${HERE}`, "look"],
  ["look (?:round|about)|explore", "look"],
  ["(?:(?:x|check|show|open|look(?: at| in)?) )?(?:my )?(?:inventory|items|pockets?)", "inventory"],
  ["what (?:am i (?:carrying|holding|wearing)|do i have|have i got)", "inventory"],
  ["who am i", "examine me"],
  ["(?:what is|whats|what are) (in|on|inside|under|behind) (.+)", "look $1 $2"],
  ["(?:(?:what|who) (?:is|are)|whats|whos) (.+)", "examine $1"],
  [`(?:leave|exit|(?:get|go) out of) ${HERE}`, "out"],
  ["(?:put|place|drop|leave|set) (.+) on(?:to)? (?:the )?(?:floor|ground)", "drop $1"],
  ["(?:leave|let go of|throw away) (.+)", "drop $1"],
  ["throw (.+) away", "drop $1"],
  ["(?:take|get|pick up) (?:all|everything) (?:in|on|inside) (.+)", "take all from $1"],
  ["(?:take|get) out (?!of )(.+)", "take $1"],
  ["(?:take|get) (.+) out", "take $1"],
  ["(open|close|lock|eat|drink) up (.+)", "$1 $2"],
  ["(open|close|lock|eat|drink) (.+) up", "$1 $2"],
  ["(?:get|stand|jump) on(?:to)? (.+)", "climb on $1"],
  ["(.+) with (?:my )?(?:bare )?(?:hands?|fists?|foot|feet)", "$1"],
  [`(?:say )?${HELLO}`, "talk"],
  [`(?:say )?${HELLO}(?: to| ,)? (.+)`, "talk to $1"],
  [`(.+) , ${HELLO}`, "talk to $1"],
  ["ask (.+?) ((?:where|what|who|why|when|how|if) .+)", "ask $1 about $2"],
];

const PATTERNS = IDIOMS.map(([pattern, meaning]) => ({
  whole: new RegExp(`^(?:${pattern})$`),
  meaning,
}));

const plainWords = (command: string): string =>
  sentenceOf(command)
    .tokens.map(({ word }) => word)
    .join(" ");

/** "Can I take the lamp, please" without its polite words; `null` if it has none. */
export function withoutPoliteWords(command: string): string | null {
  const words = plainWords(command);
  const bare = words.replace(OPENERS, "").replace(CLOSERS, "");
  return bare === words ? null : bare;
}

/** "Where am I" as "look"; `null` if it is no idiom. */
export function meaningOfIdiom(command: string): string | null {
  const words = plainWords(command);
  const idiom = PATTERNS.find(({ whole }) => whole.test(words));
  return idiom ? words.replace(idiom.whole, idiom.meaning) : null;
}
