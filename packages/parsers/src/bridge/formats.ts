export const BOARD_FORMATS = ["pbn", "lin", "url", "json"] as const;

/** `url` is a handviewer link and `json` a `BoardJson`; both are one board to a line. */
export type BoardFormat = (typeof BOARD_FORMATS)[number];

/** The format that a file's extension means. `.url` is Windows' shortcut, and no list of links. */
export function formatOfName(fileName: string): BoardFormat | undefined {
  const extension = /\.([a-z]+)$/i.exec(fileName)?.[1]?.toLowerCase();
  if (extension === "jsonl" || extension === "ndjson") return "json";
  return BOARD_FORMATS.find((format) => format === extension && format !== "url");
}
