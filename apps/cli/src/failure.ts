import { reasonFor } from "@parlor/games/frontend";

export const EXIT = { done: 0, failed: 1, usage: 2, unknown: 3 } as const;

/** Something the user can put right. Its message is all that they are shown. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status: number = EXIT.failed) {
    super(message);
    this.status = status;
  }
}

/** A mistake in the command line itself. */
export const misuse = (message: string): Failure => new Failure(message, EXIT.usage);

export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && "code" in error ? String(error.code) : undefined;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder; check the name",
  ENOTDIR: "part of that path is a file, not a folder; check the name",
  EISDIR: "it is a folder; name a file",
  EEXIST: "a file is in the way of the folder; choose another place",
  EACCES: "permission was denied; choose another place, or change its permissions",
  EPERM: "permission was denied; choose another place, or change its permissions",
  EROFS: "the disk is read-only; choose another place",
  ENOSPC: "the disk is full; free some space",
  EDQUOT: "the disk quota is used up; free some space",
  EFBIG: "the file would be larger than this system allows; choose another place",
  ENAMETOOLONG: "the name is too long",
};

export function fileFailure(doing: "read" | "write", path: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new Failure(`cannot ${doing} ${path}: ${CAUSES[codeOf(error) ?? ""] ?? reasonFor(error)}`);
}
