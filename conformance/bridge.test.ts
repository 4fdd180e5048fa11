import { readFileSync } from "node:fs";
import { parOf } from "parlor/core/bridge";
import { matchesOf, scoreSession } from "parlor/games/bridge";
import {
  factsOf,
  formatBoards,
  parseBoards,
  parseContract,
  tagValue,
  toBoardJson,
} from "parlor/parsers/bridge";
import { describe, expect, test } from "vitest";
import { hasReference, referencePath } from "./reference.ts";

const read = (...parts) => readFileSync(referencePath(...parts));
const boardsOf = (name) => parseBoards(read("bridge", "files", name));

const sources = hasReference
  ? String(read("bridge", "files", "SOURCES.tsv"))
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split("\t"))
      .map((cells) => [cells[0], Number(cells.at(-1))])
  : [["every file", 0]];

/** All that a record says beside its cards, in no order. */
function remarksIn({ tags, comments, auction, play, escapes }) {
  const entries = [
    ...(auction?.calls ?? []),
    ...(play?.tricks.flatMap((trick) => Object.values(trick).filter(Boolean)) ?? []),
  ];
  const notes = [...(auction?.notes ?? []), ...(play?.notes ?? [])];
  const said = [
    ...[...comments.values()].flat(),
    ...[...entries, ...notes].flatMap((one) => one.comments ?? []),
  ];
  return [
    ...tags.filter(({ value }) => value !== "?").map((tag) => JSON.stringify(tag)),
    ...said.map((text) => text.replace(/\s+/g, "")),
    ...notes.map(({ number, text }) => `${number}:${text}`),
    ...entries.flatMap(({ glyphs = [], note }) => [...glyphs, note ?? []].flat().map(String)),
    ...escapes.map((line) => line.replaceAll("\t", " ")),
  ].sort();
}

describe.skipIf(!hasReference)("real files", () => {
  test.each(sources)("%s has %i boards, which survive PBN and LIN", (name, count) => {
    const { records, findings } = boardsOf(name);
    expect(records).toHaveLength(count);
    // Its hidden hands play cards that the known hands hold.
    if (name !== "trickster-defence.pbn") expect(findings).toEqual([]);

    const pbn = formatBoards(records, "pbn");
    const again = parseBoards(pbn).records;
    expect(again.map(toBoardJson)).toEqual(records.map(toBoardJson));
    expect(formatBoards(again, "pbn")).toBe(pbn);
    if (name.endsWith(".pbn")) expect(again.map(remarksIn)).toEqual(records.map(remarksIn));

    // These hold irregular play, endings and lone scores, which LIN cannot.
    const isBeyondLin = /^(verifier-valid-[12]\.0|trickster-defence)/.test(name);
    const kept = (record) =>
      isBeyondLin ? [record.board, record.deal, record.vulnerable] : toBoardJson(record);
    for (const format of ["lin", "url"]) {
      expect(parseBoards(formatBoards(records, format)).records.map(kept)).toEqual(
        records.map(kept),
      );
    }
  });

  test("RealBridge's 278 scores are ours", () => {
    const played = boardsOf("realbridge-2021-teams.pbn").records.filter(
      ({ contract }) => contract !== "Pass",
    );
    const unscored = played.map((record) => ({ ...record, tags: [] }));
    expect(played).toHaveLength(278);
    expect(unscored.map((record) => `NS ${factsOf(record).score}`)).toEqual(
      played.map((record) => tagValue(record, "Score")),
    );
  });

  test("RealBridge's IMPs at 298 tables, and in 15 matches, are ours", () => {
    const { records } = boardsOf("realbridge-2021-teams.pbn");
    const stated = records.map((record) => ({
      board: record.board,
      team: tagValue(record, "HomeTeam"),
      imps: Number(tagValue(record, "ScoreIMP").split(" ")[1]) || 0,
    }));
    const bare = records.map((record) => ({
      ...record,
      tags: record.tags.filter(({ name }) => !name.startsWith("Score")),
    }));
    const ours = scoreSession(bare).travellers.flatMap(({ board, lines }) =>
      lines.map(({ teams, points }) => ({ board, team: teams.NS, imps: points })),
    );
    // One table's record of one board is missing, so there only the file has the IMPs.
    const compared = ours.filter(({ imps }) => imps !== null);
    expect(compared).toHaveLength(298);
    expect(stated).toEqual(expect.arrayContaining(compared));

    const matches = matchesOf(scoreSession(records));
    expect(matches.map(({ boards }) => boards)).toEqual(Array(15).fill(10));
    for (const { teams } of matches) {
      const table = teams
        .map(({ name }) => stated.filter(({ team }) => team === name))
        .find(({ length }) => length === 10);
      const won = (name) =>
        table.reduce((sum, { team, imps }) => sum + Math.max(0, team === name ? imps : -imps), 0);
      expect(teams.map(({ points }) => points)).toEqual(teams.map(({ name }) => won(name)));
    }
  });

  test("the vugraph's 30 results follow from its auctions and play alone", () => {
    const text = String(read("bridge", "files", "bbo-vugraph-usbf-2010.lin"));
    const [pair, listed] = /^rs\|(.*?)\|/m.exec(text);
    const ours = parseBoards(text.replace(pair, "")).records.map(factsOf);
    expect(ours).toHaveLength(30);
    expect(ours).toMatchObject(listed.split(",").map((result) => parseContract(result).value));
  });

  test.each(["list100", "list1000", "largest", "thomas1", "thomas2"])(
    "par is DDS's on every deal of %s",
    (name) => {
      const deals = [
        ...String(read("solver", `${name}.txt`)).matchAll(
          /^PBN (\d) (\d).*?^TABLE (.*?)$.*?^PAR2 (.*?)$/gms,
        ),
      ];
      expect(deals.length).toBeGreaterThan(0);
      for (const [, dealer, vulnerable, cells, stated] of deals) {
        const tricks = cells.trim().split(" ").map(Number);
        const rowOf = (seat) =>
          Object.fromEntries(
            ["S", "H", "D", "C", "NT"].map((strain, place) => [strain, tricks[4 * place + seat]]),
          );
        const table = Object.fromEntries([..."NESW"].map((seat, place) => [seat, rowOf(place)]));
        const par = parOf(table, {
          dealer: "NESW"[dealer],
          vulnerable: ["None", "All", "NS", "EW"][vulnerable],
        });
        const contracts = par.contracts.map(({ level, strain, doubling, declarers, tricks }) => {
          const extra = tricks - 6 - level;
          return `${level}${strain[0]}${doubling && "*"}-${declarers.join("")}${extra > 0 ? "+" : ""}${extra || ""}`;
        });
        const [score, ...theirs] = stated.trim().replaceAll('"', "").split(" ");
        expect([par.score, contracts.sort()]).toEqual([Number(score), theirs.sort()]);
      }
    },
  );
});
