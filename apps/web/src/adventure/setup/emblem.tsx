import type { VNode } from "preact";

const KEY =
  "M24 4a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6zm0 12v23m0-3h8m-8-6h6";

const STAMPS: ReadonlyMap<string, string> = new Map([
  [
    "rhubarb",
    "M21 45q-2-11 1-20M27 45q-3-10-1-20M21 45h6M22 25c-6 3-10 1-11-2-6-1-6-7-3-9-1-5 4-8 8-7 3-5 13-5 16 0 4-1 9 2 8 7 3 2 3 8-3 9-1 3-5 5-11 2M24 25V8m0 13-10-6m10 6 10-6m-10 0-5-4m5 4 5-4",
  ],
  [
    "cloak",
    "M24 9V7a3 3 0 1 0-3-3m3 5-7 4C12 22 9 32 7 42q5 3 10 0 7 4 14 0 5 3 10 0c-2-10-5-20-10-29zm-7 4 7 5 7-5m-7 5q-2 14-7 24m7-24q2 14 7 24",
  ],
  ["cave", "M2 42h44M4 42l8-21 6-3 6-11 9 10 4 3 7 22M16 42c0-21 16-21 16 0M21 28l2 6 2-7"],
]);

/** What is stamped in gold on a book's cover. */
export const Emblem = ({ book }: { book: string }): VNode => (
  <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
    <path d={STAMPS.get(book) ?? KEY} />
  </svg>
);
