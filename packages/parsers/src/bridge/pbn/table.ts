import type { BoardRecord } from "../record/record.ts";
import { unescaped } from "./scanning/line.ts";

interface Column {
  readonly name: string;
  readonly width: number;
  readonly isRightAligned: boolean;
}

/** Reads a header such as `Declarer;Denomination\2R;-Result\2R`. */
export const columnsOf = (header: string): Column[] =>
  header
    .split(";")
    .filter((column) => column.trim() !== "")
    .map((column) => {
      const [name = "", layout = ""] = column.trim().split("\\");
      return {
        name: name.replace(/^[+-]/, ""),
        width: Number.parseInt(layout, 10) || 0,
        isRightAligned: /R$/i.test(layout),
      };
    });

/** A table's rows, each by column name in lower case. Cells of `?` or `-` are left out. */
export function tableOf(record: BoardRecord, name: string): ReadonlyMap<string, string>[] {
  const tag = record.tags.find((one) => one.name === name);
  if (!tag?.rows) return [];
  const names = columnsOf(tag.value).map((column) => column.name.toLowerCase());
  return tag.rows.map((row) => {
    const cells = row.map((cell, place): [string, string] => [
      names[place] ?? "",
      unescaped(cell.replace(/^"|"$/g, "")).trim(),
    ]);
    return new Map(cells.filter(([, text]) => !["", "?", "-"].includes(text)));
  });
}
