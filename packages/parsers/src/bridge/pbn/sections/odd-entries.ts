import type { Entry } from "./entries.ts";

/** Tells whether an odd entry's line has its four moves without it, so that it stands for none. */
export function standsBesideWholeRow(
  entries: readonly Entry[],
  isMove: (entry: Entry) => boolean,
): (entry: Entry) => boolean {
  const moves = new Map<number, number>();
  for (const { remarks } of entries.filter(isMove))
    moves.set(remarks.place.line, (moves.get(remarks.place.line) ?? 0) + 1);
  const isInRows = moves.size > 1;
  return ({ remarks }) => isInRows && moves.get(remarks.place.line) === 4;
}

/** Entries as a comment, so that a file written again still has them. */
export function unreadText(entries: readonly Entry[]): string[] {
  const words = entries.flatMap(({ text, remarks: { note, comments = [] } }) => [
    note === undefined ? text : `${text} =${note}=`,
    ...comments.map((comment) => `(${comment})`),
  ]);
  return words.length > 0 ? [`Not read: ${words.join(" ")}`] : [];
}
