import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../", import.meta.url);
const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(new URL("packages", root)).map((name) => `packages/${name}/README.md`),
  ...readdirSync(new URL("docs", root), { recursive: true, encoding: "utf8" })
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

const prose = (file: URL) => readFileSync(file, "utf8").replace(/^```.*?^```/gms, "");

const anchorsOf = (file: URL) =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(
    ([, heading = ""]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-")}`,
  );

test.each(pages)("every link in %s leads somewhere", (page) => {
  const file = new URL(page, root);
  const broken = [...prose(file).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)]
    .map(([, link = ""]) => link)
    .filter((link) => {
      const target = new URL(link, file);
      return !existsSync(target) || (target.hash && !anchorsOf(target).includes(target.hash));
    });
  expect(broken).toEqual([]);
});
