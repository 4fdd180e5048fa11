// How English announces a win or a death. A game's file marks neither.

const anyOf = (...phrases: string[]): RegExp => new RegExp(`\\b(${phrases.join("|")})`);

const PLAYER = "(you|i|we)";
const HAS = "('ve| have)?";
const TASK = "(adventure|mission|quest|game|task)";

/** Clear enough to be believed even where the game goes on afterwards. */
const OUTRIGHT_WIN = anyOf(
  `${PLAYER}${HAS} (win|won)(?![\\w']| an? | \\d)`,
  `${PLAYER}${HAS}( \\w+ly| now)? (completed|finished|solved)( \\w+){0,3} ${TASK}`,
  `${TASK} (is |has been )?(now )?(accomplished|complete|solved)`,
);

const PRAISE = anyOf(
  "congrat",
  "victor(y|ious)",
  "well done",
  "h[ou]+r+a[hy]",
  "bravo",
  "triumph",
  "happily ever",
  "success(ful(ly)?)?\\b",
  `${PLAYER}${HAS}( \\w+ly)? (made it|done it|did it|succeeded|escaped|saved|rescued)`,
);

const DEFEAT = anyOf(
  `${PLAYER}('m|'re|'ve| am| are| was| were| have)( \\w+)? dead`,
  `${PLAYER}('m|'re| am| are| was| were|${HAS} been)( \\w+)? killed`,
  `${PLAYER}${HAS}( just)? (die|died|lose|lost|fail|failed)\\b`,
  "kill(s|ed)? (you|me|us|yourself|myself)\\b",
  "(not|never|n't) (\\w+ )?(win|won|success|complete|accomplish|solve|finish)",
);

const HARM = anyOf(
  "dead|death|die[sd]?\\b|kill|slain|fatal|murder|corpse|grave\\b|r\\.?i\\.?p\\b",
  "los[et]\\b|fail|sorry|too (late|bad|slow)|wrong|oops|tough|bad luck|game('s| is)? over|give up",
  "explo[ds]|bl[eo]ws? up|b ?(o ?){2,}m|bang|blast|burn|frie[ds]|roast|electrocut|melt",
  "drown|suffocat|chok|asphyx|poison|starv|thirst|freez|froze",
  "crush|squash|splat|crash|smash|fall|fell\\b|plung|collaps|destroy|ruin",
  "attack|eat(s|en)\\b|devour|bit(es|ten)\\b|shot\\b|shoots|stab|arrest|caught|captur|trapped",
  "a+r+g+h",
);

export const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();

export const saysWon = (text: string): boolean =>
  OUTRIGHT_WIN.test(plain(text)) && !DEFEAT.test(plain(text));

/** What the last words of a game suggest. `mixed` is praise along with harm, to someone or other. */
export function toneOf(words: string): "win" | "mixed" | "neutral" | "ominous" | "loss" {
  const text = plain(words);
  if (DEFEAT.test(text)) return "loss";
  if (OUTRIGHT_WIN.test(text)) return "win";
  if (PRAISE.test(text)) return HARM.test(text) ? "mixed" : "win";
  return HARM.test(text) ? "ominous" : "neutral";
}

export type Tone = ReturnType<typeof toneOf>;
