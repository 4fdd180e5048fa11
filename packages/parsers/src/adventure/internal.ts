// For Parlor's own packages and apps. None of this is promised to anyone else.
export { splitChain } from "./chain.ts";
export { type Memory, NO_MEMORY, remember } from "./command/context.ts";
export { formatWorldCommand, typableCommand } from "./command/format.ts";
export { lexiconOf } from "./command/lexicon.ts";
export { parseWorldLine } from "./command/parse-line.ts";
export { type AdventureMove, FORMATS, type Format, type Unfinished } from "./move.ts";
export { definite, indefinite } from "./names.ts";
export { parseScottLine, type ScottMisreading, type ScottSentence } from "./scott/command.ts";
export { looksLikeScott } from "./scott/file.ts";
export { findScottWord, scottKey, scottOrdinal } from "./scott/lexicon.ts";
export { scottLine } from "./scott/line.ts";
export { adventureMoveSchema, unfinishedSchema } from "./shapes.ts";
export { STANDARD_VERBS } from "./standard-verbs.ts";
export { wordsOf } from "./vocabulary.ts";
export { MAX_WORLD_BYTES } from "./world/parse.ts";
