import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { decodeText, formatProblem, type Parsed } from "@parlor/parsers";
import { Failure, fileFailure, misuse } from "../failure.ts";

const MEGABYTE = 1024 * 1024;

export const nameOf = (path: string): string => (path === "-" ? "standard input" : path);

/** In a game, standard input is taken. */
export function refuseStandardInput(path: string | undefined, advice = "name a file"): void {
  if (path === "-") throw misuse(`standard input is for your moves; ${advice}`);
}

/** Reads a file, or standard input for `-`, in whatever encoding it was saved. */
export async function readText(path: string, maxBytes: number): Promise<string> {
  const tooLarge = new Failure(
    `${nameOf(path)} is larger than the limit of ${maxBytes / MEGABYTE} MB`,
  );
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== "-" && (await stat(path)).size > maxBytes) throw tooLarge;
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge;
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileFailure("read", nameOf(path), error);
  }
  return decodeText(Buffer.concat(chunks));
}

export async function readParsed<Value>(
  path: string,
  maxBytes: number,
  parse: (text: string) => Parsed<Value>,
): Promise<Value> {
  const parsed = parse(await readText(path, maxBytes));
  if (parsed.ok) return parsed.value;
  throw new Failure(formatProblem(nameOf(path), parsed.error));
}
