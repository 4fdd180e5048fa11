import type { Log } from "@parlor/core";
import { type Beat, narrate, type Passage } from "@parlor/games";
import { type Adventure, adventureBox } from "@parlor/games/adventure";
import { append, latestOf, sliceOf, withoutLatest } from "@parlor/games/frontend";

/** A line and its reply. With it, the transcript has told the game's first `end` beats. */
export interface Exchange {
  /** `null` for the opening. */
  readonly line: string | null;
  readonly passages: readonly Passage[];
  readonly end: number;
}

const exchangeOf = (beat: Beat<Adventure>, index: number): Exchange => ({
  line: beat.answer?.move.words ?? null,
  passages: narrate(adventureBox, [beat]),
  end: index + 1,
});

/** Brings a transcript up to date with the game, in the beats' own words. */
export function caughtUp(transcript: Log<Exchange>, beats: Log<Beat<Adventure>>): Log<Exchange> {
  const start = latestOf(transcript)?.end ?? 0;
  const untold = sliceOf(beats, start).map((beat, offset) => exchangeOf(beat, start + offset));
  return untold.reduce(append, transcript);
}

/** Drops whatever tells of more than the first `kept` beats. */
export function cutBack(transcript: Log<Exchange>, kept: number): Log<Exchange> {
  let rest = transcript;
  while ((latestOf(rest)?.end ?? 0) > kept) rest = withoutLatest(rest);
  return rest;
}
