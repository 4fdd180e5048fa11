import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { audit, auditDialog } from "./access.ts";
import { button, DESKTOP, hasBrowser, PHONE, useSite } from "./site.ts";

const ANALYSIS = "#/bridge/analysis";

// North has twelve top tricks. South has no entry, so only a spade lead lets the queen win.
const HANDS = "N:AQ.AKQJ.AKQ.AKQJ 7654.76.8765.876 32.5432.432.5432 KJT98.T98.JT9.T9";
const SLAM = `[Board "1"]
[West "Zoë"]
[Dealer "S"]
[Vulnerable "None"]
[Deal "${HANDS}"]
{A comment}
[Result "12"]
[Auction "S"]
1NT =1= Pass 7NT AP
[Note "1:a psych | really"]
[Play "W"]
SJ SA S7 S2
*
`;
// Each player has a whole suit, so East-West make seven spades and nothing outbids them.
const SUITS = "N:.AKQJT98765432.. AKQJT98765432... ..AKQJT98765432. ...AKQJT98765432";
const dealt = (board, hands) =>
  `[Board "${board}"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "${hands}"]\n`;

const linkTo = (text) => `${ANALYSIS}/${encodeURIComponent(text)}`;
const link = (page, name) => page.getByRole("link", { name });
const card = (page, name) => page.locator(`.study-seat [data-card="${name}"] button`);
const expectText = (locator, text) => expect.poll(() => locator.innerText()).toMatch(text);
const expectSaid = (page, text) =>
  expectText(page.getByRole("status", { name: "Commentary" }), text);
const pick = (page, content, name = "club.pbn") =>
  page
    .locator("[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Cards overlap, and the top left corner is the part that always shows. */
const CORNER = { position: { x: 6, y: 10 } };

function expectValues(page, values) {
  const read = (badges) =>
    Object.fromEntries(
      badges.map((one) => [one.closest("[data-card]").dataset.card, one.textContent]),
    );
  return expect.poll(() => page.locator(".card-badge").evaluateAll(read)).toMatchObject(values);
}

describe.skipIf(!hasBrowser)("the bridge analysis page", () => {
  const visit = useSite();

  test("steps through a board by keys, tries another card, and keeps its place on reload", async () => {
    const page = await visit(linkTo(SLAM));
    await expectValues(page, { SK: "13", SJ: "13", S8: "13", HT: "12", D9: "12", C9: "12" });
    await page.getByText("Par: North-South +990, for 6NT= by North-South.").waitFor();
    await button(page, "Trick 1: West's jack of spades, cost 1").waitFor();
    await button(page, "Trick 1: North's ace of spades, cost 1").waitFor();
    await audit(page);

    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await expectSaid(page, /South: 1NT.*a psych \| really.*Standard American.*15-17/s);
    await page.keyboard.press(">");
    await page.keyboard.press("ArrowRight");
    await expectValues(page, { SA: "12", SQ: "13" });

    await card(page, "SQ").press("Enter");
    await expectSaid(page, "East to play. With best play declarer takes 13 tricks");
    await page.keyboard.press("Enter");
    await expectSaid(page, "South to play");
    await page.reload();
    await expectSaid(page, "South to play. With best play declarer takes 13 tricks");
    await button(page, "Back to the recorded line").click();
    await expectSaid(page, "North to play");
    await button(page, "To the end").click();
    await expectSaid(page, "best play from there gives declarer 12 tricks, as claimed");
  });

  test("ranks a Mitchell's two fields, rescores it, and shows a board's traveller", async () => {
    const table = (number, tricks) =>
      `${dealt(1, HANDS)}[Scoring "MP"]\n[PairNS "${number}"]\n[PairEW "${number}"]\n[Contract "6NT"]\n[Declarer "N"]\n[Result "${tricks}"]\n`;
    const page = await visit(linkTo([table(1, 13), table(2, 12), table(3, 11)].join("\n")), PHONE);
    const sheet = (name) => page.getByRole("table", { name });
    await link(page, "Ranking and travellers").click();
    await expectText(sheet("Ranking by matchpoints: East-West"), /1\s+EW 3\s+1\s+4\s+100.00/);
    await audit(page);
    await page.getByLabel("Scoring").selectOption("cross-imps");
    await expectText(sheet("Ranking by cross-IMPs: North-South"), /1\s+NS 1\s+1\s+\+15/);
    await link(page, "Board 1").click();
    await page.getByRole("heading", { name: "Traveller" }).waitFor();
    await expectText(sheet("Board 1"), /NS 3\s+EW 3.*50\s+-28/s);
  });

  test("finds an ending in a link that an email has wrapped", async () => {
    const page = await visit(ANALYSIS);
    const start = "https://www.bridgebase.com/tools/handviewer.html?s=sah2d2&w=skh3d3&n=sq";
    const email = `Try this:\n> ${start}\n> h4d4&e=sjh5d5&a=-sh\nThanks`;
    await page.getByLabel("Paste a board or a link").fill(email);
    await button(page, "Analyse").click();
    await expectSaid(page, "South to ");
  });

  test("shares a board with its notes, and hands a position to the robots", async () => {
    const page = await visit(ANALYSIS);
    await page.getByLabel("Paste a board or a link").fill(SLAM);
    await button(page, "Analyse").click();
    await button(page, "Share").click();
    const shared = await page.getByRole("textbox", { name: "Link to this page" }).inputValue();
    const handviewer = await page.getByRole("textbox", { name: "handviewer" }).inputValue();
    expect(handviewer).toMatch(/^https:\/\/www.bridgebase.com\/tools\/handviewer.html\?lin=/);
    await audit(page);

    const friend = await visit(new URL(shared).hash);
    await friend.getByText("A comment").waitFor();
    await friend.getByText("a psych | really").waitFor();
    await button(friend, "Step forward").click();
    await button(friend, "Play on against the robots").click();
    await friend.getByLabel("Your seat").selectOption("S");
    await audit(friend);
    // Two games would leave Back one page short.
    await button(friend, "Sit down").evaluate((sitDown) => {
      sitDown.click();
      sitDown.click();
    });
    await friend.waitForURL(/#\/bridge\/\d+$/);
    await friend.getByRole("img", { name: "West: jack of spades" }).waitFor();
    await button(friend, "queen of spades").waitFor();
    await friend.goBack();
    await expectSaid(friend, "North to play");

    await friend.goto(new URL(linkTo(handviewer), friend.url()).href);
    await expectValues(friend, { SK: "13", HT: "12" });
  });

  test("takes a deal by touch on a dark phone, and plays a contract from the table", async () => {
    const page = await visit(ANALYSIS, { ...PHONE, colorScheme: "dark" });
    await link(page, "Enter a deal").tap();
    await page.getByLabel("North's hand").fill("q akqj akq akqj");
    await button(page, "ace of spades").tap();
    await page.getByLabel("East's hand").fill("A654.76.8765.876");
    await page.getByLabel("South's hand").fill("32 5432 432 5432");
    await button(page, "Analyse").tap();
    await page.getByText("Mend East's hand first.").waitFor();
    await audit(page);
    await page.getByLabel("East's hand").fill("7654.76.8765.876");
    await page.getByText("West has the rest of the pack.").waitFor();
    await page.getByLabel("Vulnerable").selectOption("NS");
    await button(page, "Analyse").tap();

    await page.getByText("Par: North-South +1440").waitFor();
    await button(page, "South in notrump: 12 tricks").tap();
    await expectValues(page, { S8: "13", H8: "12" });
    await card(page, "S8").tap(CORNER);
    await expectSaid(page, "declarer takes 13 tricks: 6NT+1, North-South +1470");
    await audit(page);
    await page.goBack();
    // The board, which may not have gone yet, has a group of the same name.
    const typed = page.getByRole("textbox", { name: "North's hand" });
    expect(await typed.inputValue()).toBe("AQ.AKQJ.AKQ.AKQJ");
  });

  test("solves an ending, and only shows a deal with hidden hands", async () => {
    const page = await visit(linkTo("N:AQ... 54... 32... K6..."));
    await button(page, "West in notrump: 1 trick").click();
    await expectValues(page, { SA: "1", SQ: "1" });
    await button(page, "Play on against the robots").press("Enter");
    await page.getByText("cannot start from an ending").waitFor();

    const hidden = SLAM.replace(HANDS, "N:AQ.AKQJ.AKQ.AKQJ - 32.5432.432.5432 -");
    await page.goto(new URL(linkTo(hidden), page.url()).href);
    await page.getByText("Not all the hands are known, so nothing can be solved.").waitFor();
    await button(page, "To the end").click();
    await expectSaid(page, "North to lead");
    await audit(page);
  });

  test.each([
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le"), PHONE],
    ["Windows-1252", (text) => Buffer.from(text, "latin1"), DESKTOP],
  ])("says where a file in %s is broken, and lists its good boards", async (_, encode, device) => {
    const page = await visit(ANALYSIS, device);
    const broken = dealt(2, HANDS.replace("7654", "76é4"));
    await pick(page, encode([SLAM, broken, dealt(3, SUITS)].join("\n").replaceAll("\n", "\r\n")));
    await expectText(page.locator(".study-findings li"), /Error at line 18, column 29.*76é4/s);
    const rows = page.locator(".study-list tbody tr");
    await expectText(rows.first(), /Board 1.*EW \+50.*7NT-1 S.*NS \+990.*Zoë/s);
    await expectText(rows.last(), /Board 3.*EW \+1510/s);
    if (device === PHONE) await audit(page);
  });

  test("explains a dropped file that has no boards", async () => {
    const page = await visit(ANALYSIS);
    await link(page, "Enter a deal").waitFor();
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["eggs, milk"], "shopping.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await expectText(page.getByRole("alert"), /shopping.txt has no board.*not PBN.*eggs, milk/s);
    await audit(page);
  });

  test("pages a thousand boards, finds its way back, and downloads them solved", async () => {
    const page = await visit(ANALYSIS);
    const boards = Array.from({ length: 1000 }, (_, at) => dealt(at + 1, at < 999 ? SUITS : HANDS));
    await pick(page, boards.join("\n"));
    await page.getByText("Solved 2 of 2 deals").waitFor();
    expect(await page.locator(".study-list tbody tr").count()).toBe(40);
    await page.getByLabel("Page").first().selectOption("961–1000");
    await link(page, "Board 999").click();
    await button(page, "Next board").click();
    await page.getByRole("heading", { name: "Board 1000" }).waitFor();
    await page.goBack();
    await expectText(page.locator("a:focus"), "Board 1000");
    await page.goForward();
    await page.getByRole("heading", { name: "Board 1000" }).waitFor();
    await page.reload();
    await page.getByText("Par: North-South +990").waitFor();

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download").click(),
    ]);
    const games = readFileSync(await download.path(), "utf8").split("\r\n\r\n");
    expect([download.suggestedFilename(), games.length]).toEqual(["club-solved.pbn", 1000]);
    expect(games[0]).toContain('[OptimumScore "NS -1510"]');
    expect(games[999]).toMatch(/OptimumScore "NS 990".*S NT 12/s);
  });

  test("exports a dealing machine's file, and opens it again", async () => {
    const page = await visit(ANALYSIS);
    await pick(page, [dealt(1, HANDS), dealt(2, SUITS)].join("\n"));
    await button(page, "Export").click();
    await page.getByRole("radio", { name: "DGE" }).check();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export as DGE").click(),
    ]);
    const file = readFileSync(await download.path(), "utf8");
    expect([download.suggestedFilename(), file.length]).toEqual(["club.dge", 256]);
    await link(page, "Open").click();
    await pick(page, file);
    await page.getByText("Solved 2 of 2 deals").waitFor();
  });

  test("prints each board once, nine to a page, with its table and par", async () => {
    const page = await visit(ANALYSIS);
    const boards = Array.from({ length: 18 }, (_, at) => dealt(at + 1, HANDS));
    await pick(page, [...boards, ...boards].join("\n"));
    await link(page, "Print").click();
    await page.getByText("18 boards. Ready to print.").waitFor();
    await expectText(page.getByRole("article").last(), /Board 18.*12.*Par NS \+990/s);
    const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
    // The boards are all alike, and axe is slow over eighteen of them.
    await page.getByRole("article").evaluateAll((all) => {
      for (const copy of all.slice(1)) copy.remove();
    });
    await audit(page);
  });

  test("says so when a worker fails, and tries again", async () => {
    const page = await visit(ANALYSIS);
    await page.context().route("**/solver-worker*", (route) => route.abort());
    await pick(page, SLAM);
    await expectText(page.getByRole("alert"), /The solver stopped.*worker failed/);
    await audit(page);
    await auditDialog(page, button(page, "Download"));
    await page.context().unroute("**/solver-worker*");

    // The cards and the table have a worker each, and one may be slow to report its failure.
    async function tryUntilSolved() {
      await button(page, "Try again").evaluateAll((found) => found[0]?.click());
      return page.getByRole("main").innerText();
    }
    await expect.poll(tryUntilSolved).toMatch(/declarer takes 12 tricks.*Par: North-South \+990/s);
    await expectValues(page, { SK: "13" });
  });
});
