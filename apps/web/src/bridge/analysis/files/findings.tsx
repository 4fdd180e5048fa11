import { counted, sentence } from "@parlor/games/frontend";
import type { Finding } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls/button.tsx";
import type { Boards } from "./read-boards.ts";

const SEVERITY_NAMES = { error: "Error", contradiction: "Contradiction", warning: "Warning" };
const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

function tallyOf(findings: readonly Finding[]): string {
  const counts = Object.keys(SEVERITY_NAMES).flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? counted(length, severity) : [];
  });
  return counts.join(", ");
}

interface FindingsProps {
  readonly boards: Boards;
  /** Some of the file's, in place of all. */
  readonly only?: readonly Finding[];
}

/** What is wrong with a file, and where. It is folded away unless a board was lost. */
export function Findings({ boards, only }: FindingsProps): VNode | null {
  const findings = only ?? boards.findings;
  const isGrave = findings.some(({ severity }) => severity === "error");
  const [isOpen, setOpen] = useState(isGrave);
  if (boards.listed.length === 0) {
    return (
      <section class="panel stack study-findings grave" role="alert">
        <h2>{boards.name} has no board that can be read</h2>
        <FindingList boards={boards} findings={findings} />
      </section>
    );
  }
  if (findings.length === 0) return null;
  return (
    <details
      class={`panel study-findings screen-only ${isGrave ? "grave" : ""}`}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <strong>{tallyOf(findings)}</strong>{" "}
        {isGrave ? "in the file. Boards with an error are left out." : "in the record"}
      </summary>
      {isOpen && <FindingList boards={boards} findings={findings} />}
    </details>
  );
}

function FindingList({
  boards,
  findings,
}: {
  boards: Boards;
  findings: readonly Finding[];
}): VNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <>
      <ol class="stack">
        {findings.slice(0, shown).map((finding, place) => {
          const { before, at, after } = boards.quote(finding);
          return (
            <li key={place}>
              <p>
                <strong class={finding.severity}>{SEVERITY_NAMES[finding.severity]}</strong> at line{" "}
                {finding.line}, column {finding.column}: {sentence(finding.message)}
              </p>
              {(before + at + after).trim() && (
                <code>
                  {before}
                  <mark>{at || " "}</mark>
                  {after}
                </code>
              )}
            </li>
          );
        })}
      </ol>
      {findings.length > shown && (
        <p>
          <Button
            label={`Show more of the other ${(findings.length - shown).toLocaleString("en-US")}`}
            onUse={() => setShown(shown + MORE_SHOWN)}
          />
        </p>
      )}
    </>
  );
}
