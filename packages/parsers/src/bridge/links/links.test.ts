import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseBoards } from "../read.ts";
import { toBoardJson } from "../record/facts.ts";
import { tagValue } from "../record/record.ts";
import { formatBoards } from "../write.ts";

const sample = (name) => readFileSync(new URL(`testing/${name}`, import.meta.url), "utf8");
const line = (number) => sample("links.txt").split("\n")[number - 1];
const boards = (text) => parseBoards(text).records.map(toBoardJson);
const messages = (text) => parseBoards(text).findings.map(({ message }) => message);
const recordOf = (text) => parseBoards(text).records[0];
const linkTo = (text) => formatBoards(parseBoards(text).records, "url").trim();
const written = (text) => decodeURIComponent(linkTo(text));

const VIEWER = "https://www.bridgebase.com/tools/handviewer.html?";
const DEAL = "N:AKQ2.K32.Q32.432 J3.QJT9.JT98.KQJ T9876.A4.AK4.A65 54.8765.765.T987";
const HANDS = "s=st9876ha4dak4ca65&w=s54h8765d765ct987&n=sakq2hk32dq32c432";
const MAKE_DEAL = "md|1ST9876HA4DAK4CA65,S54H8765D765CT987,SAKQ2HK32DQ32C432,|";
const PLAYED = { deal: DEAL, contract: "4S", declarer: "S", play: ["CT", "C2", "CJ", "CA"] };
const LIN = `pn|O'Neil,b,c,d|${MAKE_DEAL}ah|Board 4|mb|1S|an|five or more|mb|p|mb|4S|mb|p|mb|p|mb|p|pc|CT|pc|C2|pc|CJ|pc|CA|`;
const LINKS = [
  `${VIEWER}${HANDS}&d=s&a=1s(five%20or%20more)p4sppp&p=ctc2cjca`,
  `${VIEWER}${HANDS}&sn=Al Roth&p=ctc2cjca&d=s&a=1s(five or more)p4sppp`,
  `${VIEWER}lin=${encodeURIComponent(LIN)}`,
  `${VIEWER}bbo=y&lin=${LIN}`,
];

test.each([
  [1, { dealer: "N", declarer: "N", board: "2" }],
  [2, PLAYED],
  [3, { contract: "4S", declarer: "N" }],
  [4, { contract: "4S", declarer: "W" }],
  [5, { deal: "N:Q.4.4. J.5.5. A.2.2. K.3.3.", declarer: "E", play: ["SA", "SK"] }],
  [6, { deal: "N:- - AK432.K2.Q32.432 -", auction: ["1S"] }],
  [7, { deal: "N:AKQ2.K32.Q32.432 - T9876.A4.AK4.A65 -", play: ["CT"] }],
  [9, { deal: DEAL }],
  [10, { deal: DEAL }],
  [11, { deal: DEAL, contract: "4S", declarer: "S" }],
])("sample link %i is read as the viewer shows it, and can be written again", (number, board) => {
  expect(boards(line(number))).toMatchObject([board]);
  expect(messages(line(number))).toHaveLength(number === 6 ? 1 : 0);
  expect(boards(linkTo(line(number)))).toEqual(boards(line(number)));
  for (const format of ["pbn", "lin"])
    expect(boards(formatBoards([recordOf(line(number))], format))).toMatchObject([board]);
});

test("an ending keeps its leader and trumps", () => {
  expect(recordOf(line(5)).play.leader).toBe("S");
  expect(tagValue(recordOf(line(5)), "Contract")).toBe("H");
  expect(written(line(5))).toContain("dt|PSH|");
  expect(written(line(5).replace("-sh&p=sask", "-w"))).toContain("dt|PWN|");
});

test("an x is a card that its hand plays, and never one that another hand has", () => {
  const link = `${VIEWER}s=saxhx&w=sxxh2&n=sk2hx&e=sqxha&a=-wn&p=s9`;
  expect(boards(link)[0].deal).toBe("N:K2.4.. Q5.A.. A3.3.. 94.2..");
});

test("a hand that lacks a card is refused, unless the other three imply it", () => {
  expect(messages(VIEWER + HANDS.replace("t987&", "t98&"))).toEqual([expect.stringMatching(/12/)]);
  expect(boards(`${VIEWER}${HANDS}&e=sj3`)[0].deal).toBe(DEAL);
});

test.each([
  [line(8), "5+spades"],
  [`${VIEWER}${HANDS}&sn=Al+Roth&a=1s(5+spades)`, "5+spades"],
  [`${VIEWER}${HANDS}&a=1s(5%2B+spades)`, "5+ spades"],
  [`${VIEWER}${HANDS}&a=1s(five+or+more)`, "five or more"],
  [`${VIEWER}${HANDS}&a=1s(inv+)`, "inv+"],
  [`${VIEWER}lin=${MAKE_DEAL}mb|1S|an|5+spades|`, "5+spades"],
  [`${VIEWER}lin=${MAKE_DEAL}ah|Board+4|mb|1S|an|5++spades,+11+|`, "5+ spades, 11+"],
  [`${VIEWER}lin=${MAKE_DEAL}mb|1S|an|R&D #1|#top`, "R&D #1"],
])("a plus is a space only where it stands for one: %s", (link, note) => {
  expect(recordOf(link).auction.notes[0].text).toBe(note);
});

test("a plus in a heading is a space", () => {
  expect(boards(`${VIEWER}lin=${MAKE_DEAL}ah|Board+4|`)[0].board).toBe("4");
});

const wrapped = (text, width, mark = "\n") =>
  text.match(new RegExp(`.{1,${width}}`, "g")).join(mark);

test.each([
  ["after words", (link) => `What do you lead? See ${link}`],
  ["in a sentence", (link) => `See ${link}, and tell me.`],
  ["before a full stop", (link) => `See ${link}.`],
  ["in brackets", (link) => `This one (${link}) is hard`],
  ["in quotes", (link) => `"${link}"`],
  ["in single quotes", (link) => `'${link}'`],
  ["in curly quotes", (link) => `“${link}”`],
  ["in angle brackets", (link) => `Here: <${link}>`],
  ["in a frame", (link) => `<iframe src="${link.replaceAll("&", "&amp;")}"\nwidth="400"></iframe>`],
  ["in an anchor", (link) => `<p><a href="${link}">${link}</a></p>`],
  ["in Markdown", (link) => `[Board 4](${link})`],
  ["in a forum's markup", (link) => `[url=${link}]Board 4[/url]`],
  ["in a letter", (link) => `Dear Al,\n\n${link}\nThanks\nDad\nhttps://example.org/club`],
  ["behind a mail filter", (link) => `https://example.org/?url=${encodeURIComponent(link)}&data=1`],
  ["in a reply", (link) => `> ${wrapped(link, 70, "\r\n> ")}\r\n> Thanks`],
  ["in quoted-printable mail", (link) => wrapped(link.replaceAll("=", "=3D"), 75, "=\n")],
])("a link is found %s", (_, paste) => {
  for (const link of LINKS) {
    expect(boards(paste(link)), link).toMatchObject([PLAYED]);
    expect(parseBoards(paste(link)).findings.filter((one) => one.severity !== "warning")).toEqual(
      [],
    );
  }
});

test("a link is found wherever an email wraps it", () => {
  for (const link of LINKS)
    for (let width = 40; width < 100; width++) {
      const text = `${wrapped(link, width)}\nThanks`;
      expect(boards(text), text).toMatchObject([PLAYED]);
    }
});

test("each link is a board, on one line or on many", () => {
  expect(boards(sample("links.txt"))).toHaveLength(11);
  expect(boards(LINKS.join(" and "))).toMatchObject(LINKS.map(() => PLAYED));
});

test("LIN that quotes a link is still LIN", () => {
  expect(boards(`${LIN}nt|compare ${line(5)}|`)).toMatchObject([PLAYED]);
  expect(messages(`${VIEWER}lin=${LIN}nt|see tinyurl.com/abc|`)).toEqual([]);
});

test.each([
  `${VIEWER}bbo=y&myhand=M-123-456`,
  `${VIEWER}linurl=https://www.bridgebase.com/tools/vugraph_linfetch.php?id=1`,
  "https://www.bridgebase.com/myhands/fetchlin.php?id=1&when_played=2",
  "Look: https://tinyurl.com/y2abcd",
  "tinyurl.bridgebase.com/2p8abc",
  "https://example.org/x1",
  `${VIEWER}b=4`,
])("%s holds no cards, and the message says how to get them", (link) => {
  expect(boards(link)).toEqual([]);
  expect(messages(link)[0]).toMatch(/^this link holds no cards.*copy the long address/);
});

test("md always starts with a dealer: the board's by its number, or else North", () => {
  expect(written(sample("no-dealer.txt")).match(/md\|./g)).toEqual(["md|3", "md|3"]);
  expect(written(`[Board "2"]\n[Deal "${DEAL}"]`)).toContain("md|4S");
});

test("a contract without an auction is written as the viewer reads it", () => {
  const pbn = sample("contract-only.pbn");
  expect(written(pbn)).toContain("dt|P4SS|");
  expect(written(pbn)).not.toContain("rs|");
  for (const contract of ["4S", "4SX", "3NT", "Pass"]) {
    const board = pbn.replace('"4S"', `"${contract}"`);
    expect(boards(linkTo(board))).toEqual(boards(board));
  }
});

test("the first release's links still open", () => {
  const lin = `rs|4SS+1|pn|,,,|st||${MAKE_DEAL.replace("1", "")}rh||pg||pc|CT|`;
  expect(boards(`${VIEWER}lin=${encodeURIComponent(lin)}`)).toMatchObject([
    { deal: DEAL, dealer: null, contract: "4S", declarer: "S", tricks: 11, play: ["CT"] },
  ]);
});
