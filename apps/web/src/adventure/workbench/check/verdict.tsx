import type { CheckReport } from "@parlor/games/adventure";
import {
  type Conditions,
  hasFault,
  type Progress,
  USAGE_UNKNOWN,
  wordVerdicts,
} from "@parlor/games/adventure/frontend";
import { counted } from "@parlor/games/frontend";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { match } from "ts-pattern";
import { Button } from "../../../ui/controls/button.tsx";
import type { Check, CheckNews } from "./use-check.ts";

type VerdictTone = "good" | "bad" | "open";

const SIGNS: Readonly<Record<VerdictTone, string>> = { good: "✓", bad: "✗", open: "?" };
const WINS = { yes: "good", no: "bad", unknown: "open" } as const;
const DEAD_ENDS = { none: "good", found: "bad", unknown: "open" } as const;
const SOUGHT: Readonly<Record<Progress["stage"], string>> = {
  win: "a way to win",
  deadEnd: "dead ends",
  unused: "what is never used",
};
const LINES_SHOWN = 6;

const isOpen = ({ winnable, deadEnds, isUsageKnown }: CheckReport): boolean =>
  !isUsageKnown || winnable === "unknown" || (winnable === "yes" && deadEnds === "unknown");

/** The whole verdict as one character. */
export function signOf(news: CheckNews): string {
  if (news.kind !== "done") return news.kind === "searching" ? "…" : SIGNS.open;
  if (hasFault(news.report)) return SIGNS.bad;
  return isOpen(news.report) ? SIGNS.open : SIGNS.good;
}

/** The whole verdict for a screen reader, which is spared the progress of the search. */
export function announcementOf(news: CheckNews): string {
  if (news.kind !== "done") return "";
  const { report } = news;
  const { win, deadEnds } = wordVerdicts(report);
  const sentences = report.winnable === "no" ? [win] : [win, deadEnds];
  if (report.problems.length > 0)
    sentences.push(`It has ${counted(report.problems.length, "problem")}.`);
  return sentences.join(" ");
}

interface Actions {
  onReplay(conditions: Conditions, lines: readonly string[]): void;
  onJump(line: number): void;
}

export function Verdict({ check, ...actions }: Actions & { check: Check }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const again = (label: string, search: () => void): VNode => (
    <Button
      label={label}
      onUse={() => {
        // The button is about to go.
        heading.current?.focus();
        search();
      }}
    />
  );
  const longer = check.longer < 120 ? "a minute" : counted(check.longer / 60, "minute");
  return (
    <div class="verdict stack">
      <h2 ref={heading} tabIndex={-1}>
        The checker
      </h2>
      {match(check.news)
        .with({ kind: "searching" }, ({ progress, share }) => (
          <>
            <progress aria-label="Time spent searching" value={share} />
            <p class="soft">
              Looking for {SOUGHT[progress?.stage ?? "win"]}…{" "}
              {progress && counted(progress.states, "state")}
            </p>
          </>
        ))
        .with({ kind: "crashed" }, () => (
          <>
            <p role="alert">The checker stopped before it had an answer. Your draft is unharmed.</p>
            {again("Check again", check.retry)}
          </>
        ))
        .with({ kind: "done" }, ({ report }) => (
          <Findings report={report} {...actions}>
            {isOpen(report) && again(`Search for up to ${longer}`, check.searchLonger)}
          </Findings>
        ))
        .exhaustive()}
    </div>
  );
}

function Findings({
  report,
  onReplay,
  onJump,
  children,
}: Actions & { report: CheckReport; children: ComponentChildren }): VNode {
  const verdicts = wordVerdicts(report);
  const replay = (name: string, lines: readonly string[], under: Conditions | null): VNode | null =>
    under && (
      <button type="button" class="verdict-replay" onClick={() => onReplay(under, lines)}>
        <strong>Replay the {name}</strong>{" "}
        <span>
          {lines.length > LINES_SHOWN && "… "}
          {lines.slice(-LINES_SHOWN).join(" · ")}
        </span>
      </button>
    );
  return (
    <>
      <ul>
        <Finding standing={WINS[report.winnable]} text={verdicts.win}>
          {replay("walkthrough", report.walkthrough, report.walkthroughUnder)}
          {report.winnable === "no" && (
            <p class="soft">
              A world needs a rule that the player can reach, with <code>end: won</code> or another
              winning ending.
            </p>
          )}
        </Finding>
        {/* Where nothing wins, the dead end is the start, and there is nothing to replay. */}
        {report.winnable !== "no" && (
          <Finding standing={DEAD_ENDS[report.deadEnds]} text={verdicts.deadEnds}>
            {replay("dead end", report.deadEnd, report.deadEndUnder)}
          </Finding>
        )}
        {!report.isUsageKnown && <Finding standing="open" text={USAGE_UNKNOWN} />}
        {report.problems.map(({ message, line }, index) => (
          <Finding key={index} standing="bad" text={message}>
            {line !== null && (
              <button type="button" class="chip" onClick={() => onJump(line)}>
                Go to line {line}
              </button>
            )}
          </Finding>
        ))}
      </ul>
      {children}
      <p class="soft">
        {[`Searched ${counted(report.states, "state")}.`, ...report.notes].join(" ")}
      </p>
    </>
  );
}

interface FindingProps {
  readonly standing: VerdictTone;
  readonly text: string;
  readonly children?: ComponentChildren;
}

const Finding = ({ standing, text, children }: FindingProps): VNode => (
  <li class={standing} data-sign={SIGNS[standing]}>
    <p>{text}</p>
    {children}
  </li>
);
