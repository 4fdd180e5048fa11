/** Past this, the rules' arithmetic could overflow, and JSON has no infinity. */
const LARGEST = 1e300;

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\d{1,3}(,\d{3})+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;

/** Takes tidied text. A comma only groups thousands, so "2,5" is no number. */
export function readNumber(text: string): number | null {
  const signed = text.replace(/^[−–]/, "-");
  if (!DECIMAL.test(signed)) return null;
  const number = Number(signed.replaceAll(",", ""));
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return Math.abs(number) <= LARGEST ? number + 0 : null;
}
