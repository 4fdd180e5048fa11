import { rightOf } from "@parlor/core/bridge";
import { SEAT_NAMES } from "@parlor/core/bridge/internal";
import { type Place, quote, START } from "../../problem.ts";
import { parseContract, type WrittenContract } from "../notation/contract.ts";
import { parseVulnerability } from "../notation/spelling.ts";
import { withDerivedResult } from "../record/facts.ts";
import {
  BEFORE_TAGS,
  type BoardRecord,
  EMPTY_RECORD,
  finding,
  hasError,
  type Reading,
  type Tag,
} from "../record/record.ts";
import { type Match, tagsFrom } from "./match.ts";
import { auctionOf, playOf } from "./moves.ts";
import type { Pair } from "./pairs.ts";
import { readValue, type Transcript, transcribe } from "./transcript.ts";
import { LIN_SEATS, readClaim, readMakeDeal, readPosition } from "./values.ts";

/** What `qx` says: `o12` is board 12 in the open room. */
interface Seating {
  readonly number: number | null;
  readonly isClosed: boolean;
}

function seatingOf(text = ""): Seating {
  const [, room, digits] = /^([a-z]?)\s*(\d+)/i.exec(text) ?? [];
  return {
    number: digits === undefined ? null : Number(digits),
    isClosed: room?.toLowerCase() === "c",
  };
}

/** Downloads number their `qx` from 1, so a heading such as "Board 17" is believed first. */
function readHeading(
  heading: string,
  { number }: Seating,
): { board: string | null; description: string } {
  const [, named] = /^board[\s#]*([^\s#]+)$/i.exec(heading) ?? [];
  if (named) return { board: named, description: "" };
  const [, mentioned] = /(?:board|deal|hand)[\s#]*(\d+)/i.exec(heading) ?? [];
  return { board: mentioned ?? number?.toString() ?? null, description: heading };
}

/** Makes a record of one table's pairs. */
export function readTable(pairs: readonly Pair[], match: Match): Reading {
  const transcript = transcribe(pairs);
  const { settings, findings, calls } = transcript;
  const start: Place = pairs[0] ?? START;
  const seating = seatingOf(settings.get("qx")?.value);
  const { dealer = null, deal = null } =
    readValue(settings.get("md"), readMakeDeal, findings) ?? {};
  const isAuctionLost = !dealer && calls.length > 0;
  if (isAuctionLost && !hasError(findings)) {
    const message = "there are calls, but no md that says who deals";
    findings.push(finding(deal ? "contradiction" : "error", settings.get("md") ?? start, message));
    transcript.opening.push(`Not read: ${calls.map(({ call }) => call).join(" ")}`);
  }

  const { board, description } = readHeading(settings.get("ah")?.value ?? "", seating);
  const stated = statedResult(transcript, match, seating, start);
  const position = readPosition(settings.get("dt")?.value ?? "");
  const auction = dealer && auctionOf(transcript, dealer, stated);
  const bidden: BoardRecord = {
    ...EMPTY_RECORD,
    board,
    dealer,
    vulnerable: readValue(settings.get("sv"), parseVulnerability, findings),
    deal,
    auction,
    contract: stated?.contract ?? position?.contract ?? null,
    declarer: stated?.declarer ?? (position && rightOf(position.leader)),
    tricks: readValue(settings.get("mc"), readClaim, findings),
    tags: [
      ...tagsOf(transcript, match, seating, description),
      // As in PBN, an ending's Contract is only its trumps.
      ...tagsFrom({ Contract: position?.contract || stated ? undefined : position?.strain }),
    ],
    comments: new Map(transcript.opening.length > 0 ? [["Deal", transcript.opening]] : []),
    places: new Map([
      [BEFORE_TAGS, start],
      ["Result", settings.get("mc") ?? start],
    ]),
  };
  const play = hasError(findings) ? null : playOf(transcript, bidden, position);
  const record = withDerivedResult({ ...bidden, play });

  const listed = stated?.tricks ?? null;
  if (listed !== null && record.tricks !== null && listed !== record.tricks) {
    const message = `declarer takes ${record.tricks} tricks here, but ${listed} in the list of results`;
    findings.push(finding("contradiction", settings.get("mc") ?? start, message));
  }
  if (hasError(findings)) return { record: null, findings };
  return { record: { ...record, tricks: record.tricks ?? listed }, findings };
}

function statedResult(
  { settings, findings }: Transcript,
  match: Match,
  { number, isClosed }: Seating,
  start: Place,
): WrittenContract | null {
  const listed =
    number === null ? undefined : match.results[2 * (number - match.firstBoard) + Number(isClosed)];
  const text = settings.get("rs")?.value ?? listed?.trim() ?? "";
  if (text === "") return null;
  const result = parseContract(text);
  if (result.ok) return result.value;
  const message = `this board's result, ${quote(text)}, cannot be read and was passed over`;
  findings.push(finding("warning", start, message));
  return null;
}

function tagsOf(
  { settings }: Transcript,
  match: Match,
  { isClosed }: Seating,
  description: string,
): Tag[] {
  const names = settings.get("pn")?.value.split(",") ?? match.names;
  const first = isClosed && names.length > 4 ? 4 : 0;
  const players = LIN_SEATS.map((seat, place) => ({
    name: SEAT_NAMES[seat],
    value: names[first + place]?.trim() ?? "",
  }));
  const room = isClosed ? "Closed" : "Open";
  const hasRooms = isClosed || (match.isTeams && settings.has("qx"));
  return [
    ...match.tags,
    ...players.filter(({ value }) => value !== ""),
    ...tagsFrom({ Room: hasRooms ? room : undefined, Description: description }),
  ];
}
