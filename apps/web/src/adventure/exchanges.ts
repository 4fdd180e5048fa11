import { type Beat, narrate, type Passage } from "@parlor/games";
import { type Adventure, adventureBox } from "@parlor/games/adventure";

/** A line and its reply. It tells the beats from `start` up to `end`: none, if it made no move. */
export interface Exchange {
  /** `null` for the opening. */
  readonly line: string | null;
  readonly passages: readonly Passage[];
  readonly start: number;
  readonly end: number;
}

const exchangeOf = (beat: Beat<Adventure>, index: number): Exchange => ({
  line: beat.answer?.move.words ?? null,
  passages: narrate(adventureBox, [beat]),
  start: index,
  end: index + 1,
});

/** The whole transcript: what was `heard` on this visit, and the beats' own account of the rest. */
export function transcriptOf(
  beats: readonly Beat<Adventure>[],
  heard: readonly Exchange[],
): Exchange[] {
  const transcript: Exchange[] = [];
  let told = 0;
  function tellUpTo(end: number): void {
    for (const beat of beats.slice(told, end)) transcript.push(exchangeOf(beat, told++));
  }
  for (const exchange of heard) {
    tellUpTo(exchange.start);
    transcript.push(exchange);
    told = exchange.end;
  }
  tellUpTo(beats.length);
  return transcript;
}
