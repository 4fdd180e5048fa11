import { err, ok } from "@parlor/core";
import type { TrailMove } from "@parlor/core/trail";
import type { Clock } from "../context.ts";
import { type Parsed, unexpected } from "../problem.ts";
import { tidy } from "../words.ts";
import { readNumber } from "./number.ts";

export const SHOT_WORD = "BANG";

/** An untimed shot is as good as a quick typist's, so that nobody loses by needing one. */
const UNTIMED_SECONDS = 1;

export function parseShot(line: string, clock: Clock): Parsed<TrailMove> {
  const at = clock.isScripted ? line.lastIndexOf("@") : -1;
  if (at < 0) return ok(shot(line, Math.floor(clock.seconds ?? UNTIMED_SECONDS)));

  const stated = line.slice(at + 1);
  const seconds = readNumber(tidy(stated).replace(/ ?s$/, ""));
  if (seconds !== null && seconds >= 0) return ok(shot(line.slice(0, at), seconds));
  const expected = `seconds after the @, as in ${SHOT_WORD} @1.5`;
  return err(unexpected(stated.trim(), expected, { line: 1, column: at + 2 }));
}

const shot = (word: string, seconds: number): TrailMove =>
  tidy(word) === tidy(SHOT_WORD) ? { kind: "shoot", seconds } : { kind: "misfire" };
