import type { Diagnostics } from "../diagnostics.ts";
import { expandAliases } from "./aliases.ts";
import { composeTree } from "./compose.ts";
import { explain, repairLines } from "./syntax-errors.ts";
import type { Node } from "./tree.ts";

/** The source's tree; `null` if its syntax is so damaged that more would be guesswork. */
export function readYaml(report: Diagnostics): Node | null {
  let tree = composeTree(report.source, new Set());
  if (tree.faults.length > 0) {
    const mended = repairLines(report, tree.faults);
    if (mended.gaps.size > 0) tree = composeTree(mended.source, mended.gaps);
  }
  // After one fault the parser has lost its footing, and the others are mostly echoes.
  const [fault] = tree.faults;
  if (fault) return explain(report, fault);
  return tree.aliases.size > 0 ? expandAliases(tree, report) : tree.root;
}
