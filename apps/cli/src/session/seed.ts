import { SEED_BYTES, seedFrom } from "@parlor/games/host";

export const freshSeed = (): string => seedFrom(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
