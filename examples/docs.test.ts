import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../", import.meta.url);
const pages = [
  ...readdirSync(new URL("packages", root)).map((name) => `packages/${name}/README.md`),
  ...readdirSync(new URL("docs", root))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const examples = pages.flatMap((page) =>
  [...readFileSync(new URL(page, root), "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(
    ([, code]) => ({ page, code }),
  ),
);

test.each(examples)("the example in $page prints what its comments say", ({ code }) => {
  const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(
    ([, line]) => `${line}\n`,
  );
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    cwd: root,
    input: code,
    encoding: "utf8",
  });
  expect(promised).not.toEqual([]);
  expect(printed).toBe(promised.join(""));
});
