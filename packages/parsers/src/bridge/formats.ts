import type { BoardRecord } from "./record/record.ts";

/** The files of dealing machines, which hold only the cards. */
export const MACHINE_FORMATS = ["dup", "bri", "dge", "dlm"] as const;
export type MachineFormat = (typeof MACHINE_FORMATS)[number];

/** `url` is a handviewer link and `json` a `BoardJson`; both are one board to a line. */
export type BoardFormat = "pbn" | "lin" | "url" | "json" | MachineFormat;
export const BOARD_FORMATS: readonly BoardFormat[] = [
  "pbn",
  "lin",
  "url",
  "json",
  ...MACHINE_FORMATS,
];

/** Takes boards one at a time, and gives the text that is ready after each. */
export interface BoardWriter {
  push(record: BoardRecord): string;
  end(): string;
  /** The tags and other things that the format had no place for. JSON is a summary, and lists no tags. */
  readonly losses: ReadonlySet<string>;
  /** The kinds of board that were left out whole, such as "boards without all 52 cards". */
  readonly omissions?: ReadonlySet<string>;
}

/** The format that a file's extension means. `.url` is Windows' shortcut, and no list of links. */
export function formatOfName(fileName: string): BoardFormat | undefined {
  const extension = /\.([a-z]+)$/i.exec(fileName)?.[1]?.toLowerCase();
  if (extension === "jsonl" || extension === "ndjson") return "json";
  return BOARD_FORMATS.find((format) => format === extension && format !== "url");
}
