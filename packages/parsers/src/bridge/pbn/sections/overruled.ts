import { quote, START } from "../../../problem.ts";
import type { WrittenContract } from "../../notation/contract.ts";
import { type BoardRecord, finding, type Tag } from "../../record/record.ts";
import type { TagSheet } from "../tag-sheet.ts";

/** Drops, and reports, what a tag says that gave way to the rest of the game. */
export function withoutOverruled(
  sheet: TagSheet,
  record: BoardRecord,
  written: WrittenContract | null,
): BoardRecord {
  const report = (severity: "warning" | "contradiction", name: string, outcome: string): void => {
    const pair = sheet.fields.get(name);
    const message = `${name} is ${quote(pair?.value ?? "")}, ${outcome}`;
    sheet.findings.push(finding(severity, pair ?? START, message));
  };
  for (const part of ["declarer", "tricks"] as const)
    if ((written?.[part] ?? record[part]) !== record[part])
      report(
        "contradiction",
        "Contract",
        `but the rest of the game gives ${part} ${record[part] ?? "?"}`,
      );
  if (record.tags.length === sheet.others.length) return record;

  const known: Readonly<Record<string, unknown>> = {
    Dealer: record.dealer,
    Declarer: record.declarer,
    Contract: record.contract,
    Result: record.tricks,
  };
  const isOverruled = ({ name }: Tag): boolean => (known[name] ?? null) !== null;
  const leftovers = record.tags.slice(sheet.others.length);
  for (const { name, value } of leftovers.filter(isOverruled))
    if (!/^(-|pass)$/i.test(value.trim()))
      report("warning", name, "so it was worked out from the rest of the game");
  return { ...record, tags: [...sheet.others, ...leftovers.filter((tag) => !isOverruled(tag))] };
}
