/** Thirty-two symbols, without the letters that are misread as digits. */
const SYMBOLS = "0123456789abcdefghjkmnpqrstvwxyz";

/** Five bits of each byte are used, which makes 140 in all. */
export const SEED_BYTES = 28;

/** Spells random bytes as a seed that can be read aloud. */
export function seedFrom(bytes: Uint8Array): string {
  const symbols = Array.from(bytes, (byte) => SYMBOLS.charAt(byte % SYMBOLS.length));
  return symbols.join("").replace(/.{7}(?=.)/g, "$&-");
}

/** Whether somebody chose this seed, since `seedFrom` would not have made it. */
export const isChosenSeed = (seed: string): boolean =>
  !new RegExp(`^[${SYMBOLS}]{7}(-[${SYMBOLS}]{7}){3}$`).test(seed);
