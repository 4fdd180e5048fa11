/** A hump that is 6 at mile `peak` and falls toward 1 on either side. */
export function nearness(miles: number, peak: number): number {
  const offset = miles / 100 - peak / 100;
  const square = offset * offset;
  return (square + 72) / (square + 12);
}
