import type { Vocabulary } from "@parlor/core";
import { type Box, choicesOf, say } from "@parlor/games";
import { asLines } from "../terminal/output.ts";
import { jsonLine, printable } from "../terminal/printable.ts";
import type { Printer } from "./printer.ts";
import type { Response } from "./user.ts";

export function asJson<T extends Vocabulary>(box: Box<T>, response: Response<T>): string {
  const { prompt, view, outcome } = response.scene;
  return jsonLine({
    text: response.passages.map(({ text }) => text),
    refusal: response.refusal,
    prompt: prompt && {
      id: prompt.id,
      choices: choicesOf(box, prompt, view).map(({ line }) => line),
      question: box.wording.ask(prompt, view),
      seat: prompt.seat,
      min: prompt.offer.kind === "range" ? (prompt.offer.min ?? undefined) : undefined,
      max: prompt.offer.kind === "range" ? (prompt.offer.max ?? undefined) : undefined,
      timeLimit: prompt.timeLimit,
    },
    view,
    outcome,
  });
}

/** What was said about a line, and the panel if there is anything new to show on it. */
export function answerLines<T extends Vocabulary>(
  printer: Printer<T>,
  response: Response<T>,
): string[] {
  const { passages, refusal, scene } = response;
  const said = printer.tell(refusal ? [...passages, say(refusal, "bad")] : passages, scene.view);
  if (!scene.prompt || !response.hasChanged) return said;
  return [...said, ...printer.panel(scene.prompt, scene.view, response.before)];
}

/** Piped lines are echoed, so that the output reads like a game played by hand. */
export function asTranscript<T extends Vocabulary>(
  printer: Printer<T>,
  response: Response<T>,
  line: string | null,
): string {
  const { prompt, view } = response.scene;
  return asLines([
    ...(line === null ? [] : [echo(line)]),
    ...answerLines(printer, response),
    ...(prompt && !response.isLast ? ["", ...printer.question(prompt, view)] : []),
  ]);
}

export const echo = (line: string): string => `> ${printable(line.slice(0, 76))}`.trimEnd();
