import type { Word } from "../scanning/line.ts";

/** Makes one word of `(five or more)`, if it closes on its line. */
export function withAsidesJoined(body: readonly Word[]): readonly Word[] {
  if (!body.some(({ text }) => text.includes("("))) return body;
  const words: Word[] = [];
  let opened = -1;
  for (const word of body) {
    const first = words[opened];
    words.push(word);
    if (word.kind !== "word" || first?.line !== word.line) opened = -1;
    else if (word.text.includes(")")) {
      const parts = words.splice(opened).map(({ text }) => text);
      words.push({ ...first, text: parts.join(" ") });
      opened = -1;
    }
    if (word.kind === "word" && word.text.lastIndexOf("(") > word.text.lastIndexOf(")"))
      opened = words.length - 1;
  }
  return words;
}
