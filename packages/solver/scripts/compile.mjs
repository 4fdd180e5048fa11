import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Node, NodeKind } from "assemblyscript";
import asc from "assemblyscript/asc";
import { weightsModule } from "./weights.mjs";

const ASSEMBLY = new URL("../assembly/", import.meta.url);

/**
 * AssemblyScript marks a function for inlining with a decorator, which no other tool can parse. So
 * the source says `@inline` at the end of a doc comment, and this turns that into the decorator.
 */
const inlineTags = {
  afterParse({ sources }) {
    for (const { statements, text } of sources.filter(({ isLibrary }) => !isLibrary)) {
      for (const statement of statements) {
        const { kind, range } = statement;
        const before = text.slice(Math.max(0, range.start - 20), range.start);
        if (kind !== NodeKind.FunctionDeclaration || !/@inline\s+\*\/\s*$/.test(before)) continue;
        const name = Node.createIdentifierExpression("inline", range);
        statement.decorators = [Node.createDecorator(name, null, range)];
      }
    }
  },
};

/** The search as WebAssembly, with these rows of weights. */
export async function compile(weights, { isFitting = false } = {}) {
  writeFileSync(new URL("weights.generated.ts", ASSEMBLY), weightsModule(weights));
  let binary;
  const { error, stderr } = await asc.main(
    [
      ...["index.ts", "--baseDir", fileURLToPath(ASSEMBLY), "--outFile", "search.wasm"],
      ...["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd"],
      ...["--use", "abort=", "--use", `FITTING=${Number(isFitting)}`],
    ],
    {
      transforms: [inlineTags],
      writeFile(_name, contents) {
        binary = contents;
      },
    },
  );
  if (error) throw new Error(stderr.toString());
  return binary;
}
