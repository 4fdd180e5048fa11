// The tab's title and the chime, for someone who is looking elsewhere.

import { listingOf } from "@parlor/games/frontend";
import type { RoomView } from "@parlor/server/client";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { readSetting } from "../../storage/settings.ts";

export const MUTED = "room.muted";

/** A turn that comes straight back needs no announcing. */
const SHORTEST_WAIT_MS = 1000;
/** A paced screen says that it is behind only once it has been drawn. */
const SETTLE_MS = 100;
const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.14;

let audio: AudioContext | null = null;

/** A browser lets a page make sound only from a press onward. */
function allowSound(): void {
  if (readSetting(MUTED) === "on" || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => null);
}

for (const type of ["click", "keydown"]) addEventListener(type, allowSound, { capture: true });

function chime(): void {
  // Notes given to a context that is not running would all sound later.
  if (audio?.state !== "running" || readSetting(MUTED) === "on") return;
  for (const [at, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

export function useChime(isYourTurn: boolean): void {
  const lastYoursAt = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => {
    if (!isYourTurn) return;
    let hasSettled = false;
    const timer = setTimeout(() => {
      hasSettled = true;
      if (performance.now() - lastYoursAt.current > SHORTEST_WAIT_MS) chime();
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      if (hasSettled) lastYoursAt.current = performance.now();
    };
  }, [isYourTurn]);
}

export function useTitle({ game }: RoomView, news: string | null): void {
  useLayoutEffect(() => {
    document.title = [news, listingOf(game)?.title, "Parlor"].filter(Boolean).join(" · ");
  }, [game, news]);
}
