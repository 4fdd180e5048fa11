import { expect, test } from "vitest";
import { boardsIn, caseFile, findingsIn } from "./testing/samples.ts";

const DEALS = [
  "N:AQT5.AT42.92.KJ3 .9763.AKQT8.T764 J72.5.J543.Q9852 K98643.KQJ8.76.A",
  "N:652.KT95.Q84.A53 A987.A8.JT96.JT7 T3.QJ76.K53.Q642 KQJ4.432.A72.K98",
];
const oneline = String(caseFile("oneline.txt"));

test.each([
  ["printoneline", oneline],
  ["printoneline with a figure", oneline.replaceAll(" \n", " -14\n")],
  ["printcompact", oneline.replace(/([nesw] \S+) \n?/g, "$1\n")],
  [
    "printcompact with a figure",
    oneline.replace(/([nesw] \S+) /g, "$1\n").replaceAll("\n\n", "\n14\n"),
  ],
])("%s is read", (_, text) => {
  expect([boardsIn(text).map(({ deal }) => deal), findingsIn(text)]).toEqual([DEALS, []]);
});

test("printall is read, with voids and a suit that fills its column", () => {
  const text = `   7.
A K Q J T 9 8 7 6 5 4 3                 2                   - 
A                   K Q J T 9           8 7 6               5 4 3 2 
-                   A K Q               J T 9 8 7 6         5 4 3 2 
A K                 Q J T               9 8 7               6 5 4 3 2 
`;
  expect(boardsIn(text)).toMatchObject([
    { board: "7", deal: "N:AKQJT98765.A..AK 43.KQJT9.AKQ.QJT 2.876.JT9876.987 .5432.5432.65432" },
  ]);
});
