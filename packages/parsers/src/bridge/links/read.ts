import type { Place } from "../../problem.ts";
import { LinReader } from "../lin/reader.ts";
import { checkRecord } from "../record/check.ts";
import { finding, type Reading } from "../record/record.ts";
import { completeDiagram } from "./diagram.ts";
import { linOf } from "./query.ts";

const PARTS: Readonly<Record<string, string>> = {
  md: "in the hands,",
  mb: "in the auction,",
  pc: "in the play,",
};

export const NO_CARDS: string =
  'this link holds no cards, only the way to them; open it in a browser and copy the long address, with "lin=" in it, or export the hand from BBO as a handviewer link or a LIN file';

function readLin(lin: string): Reading[] {
  const reader = new LinReader();
  return [...reader.push(lin), ...reader.end()];
}

const holdsBoard = ({ record, findings }: Reading): boolean =>
  record ? Boolean(record.deal ?? record.auction ?? record.contract) : findings.length > 0;

/** How a board whose cards are not known is written: a dealer, and four empty hands. */
const NO_HANDS = /(\||%7C)md(\||%7C)[1-4](,|%2C){3}/i;

/** Reads the query of a link to BBO's handviewer. Findings point at `place`. */
export function readLink(query: string | null, place: Place): Reading[] {
  const lin = linOf(query ?? "");
  if (!lin.ok) return [{ record: null, findings: [{ ...lin.error, ...place, severity: "error" }] }];
  const completed = completeDiagram(lin.value, (text) => readLin(text)[0]?.record ?? null);
  const readings = readLin(completed.lin);
  if (!readings.some(holdsBoard) && !NO_HANDS.test(query ?? ""))
    return [{ record: null, findings: [finding("error", place, NO_CARDS)] }];
  const warnings = completed.warnings.map((message) => finding("warning", place, message));
  // Places in the LIN would mean nothing to someone who has only the link.
  return readings.map(({ record, findings }) => ({
    record,
    findings: [...findings, ...(record ? [...warnings, ...checkRecord(record)] : [])].map(
      (found) => ({
        ...found,
        ...place,
        message: found.message.replace(/^in (\w\w),/, (whole, key: string) => PARTS[key] ?? whole),
      }),
    ),
  }));
}
