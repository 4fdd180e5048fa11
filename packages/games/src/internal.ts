// For Parlor's own packages and apps. None of this is promised to anyone else.
export { type Autosave, autosave } from "./autosave.ts";
export { latestBeats, recount, viewForPeople } from "./beat.ts";
export { listingOf } from "./catalogue.ts";
export { attempt, NO_CLOCK, obey, pendingQuestion } from "./conversation.ts";
export { capitalise, counted, sentence } from "./passage.ts";
export { SEED_BYTES, seedFrom } from "./seed.ts";
