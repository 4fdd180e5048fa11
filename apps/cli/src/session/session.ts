import { Readable } from "node:stream";
import type { Vocabulary } from "@parlor/core";
import { type Passage, say } from "@parlor/games";
import { type Answer, type Request, type SeatClient, sentence } from "@parlor/games/frontend";
import { Failure } from "../failure.ts";
import { ensureVacant, writeWhole } from "../files/write.ts";
import type { Company } from "./company.ts";

/** Where the game is saved. */
export interface Saving {
  /** `null` while the game is not being saved. */
  readonly path: string | null;
  /** Waits for the file to catch up with the game, so that a move which is shown survives a kill. */
  flush(): Promise<unknown>;
  /** Carries out `save`, and says what came of it. */
  save(file: string | null, force: boolean): Promise<string>;
}

/** All that a loop is given, from the start or resumption of a game until the player leaves. */
export interface Session<T extends Vocabulary> {
  readonly client: SeatClient<T>;
  readonly saving: Saving;
  readonly greeting: Passage;
  readonly company?: Company;
}

/** The flag may come anywhere after the command, and is never part of a file's name. */
const FORCED = /^(\s*\/?(?:save|export)(?:\s.*?)??)\s--force(?!\S)/i;

const SAVE_HELP = say("Alone, save says which file that is; save FILE writes a copy.", "aside");

/** Sends a request, and writes any file that the answer calls for. */
export async function send<T extends Vocabulary>(
  { client, saving }: Session<T>,
  request: Request<T>,
): Promise<Answer<T>> {
  const force = request.kind === "line" && FORCED.test(request.line);
  const answer = await client.send(
    force ? { ...request, line: request.line.replace(FORCED, "$1") } : request,
  );
  if (answer.kind === "told" && answer.isHelp)
    return { ...answer, passages: [...answer.passages, SAVE_HELP] };
  if (answer.kind !== "save" && answer.kind !== "export") return answer;
  const { passages = [] } = answer;
  try {
    const result = await (answer.kind === "save"
      ? saving.save(answer.file, force)
      : exportTo(answer.file, answer.text, force));
    return { kind: "told", passages: [...passages, say(result, "aside")] };
  } catch (error) {
    if (error instanceof Failure)
      return { kind: "refused", reason: sentence(error.message), passages };
    throw error;
  }
}

async function exportTo(file: string, text: string, force: boolean): Promise<string> {
  await ensureVacant(file, force);
  await writeWhole(file, Readable.from([text]));
  return `Written to ${file}`;
}
