import { createHash, randomBytes } from "node:crypto";
import { SEED_BYTES, seedFrom } from "@parlor/games/host";

/** 192 bits, safe in an address. */
export const freshToken = (): string => randomBytes(24).toString("base64url");

/** Tokens are random and long, so a quick hash with no salt is enough. */
export const hashOf = (token: string): string =>
  createHash("sha256").update(token).digest("base64url");

export const freshSeed = (): string => seedFrom(randomBytes(SEED_BYTES));

/** Eight of a seed's symbols, which make 40 bits and can be read aloud. */
export const freshCode = (): string => spellCode(seedFrom(randomBytes(8)));

/** Reads a code however it was typed, taking the letters that look like digits for those digits. */
export const spellCode = (typed: string): string =>
  typed
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "")
    .replace(/[IL]/g, "1")
    .replace(/O/g, "0")
    .replace(/^.{4}/, "$&-");
