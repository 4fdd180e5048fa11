import "./analysis.css";
import { sentence } from "@parlor/games/internal";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useLoaded } from "../../shell/use-loaded.ts";
import { type Part, parseAddress, type Source, START } from "./address.ts";
import { BoardList } from "./board-list.tsx";
import { BoardPage } from "./board-page.tsx";
import { DealEntry } from "./deal-entry.tsx";
import { Findings } from "./findings.tsx";
import { Frame } from "./frame.tsx";
import { HandRecords } from "./hand-records.tsx";
import { IntakeProvider } from "./intake.tsx";
import { loneBoardOf } from "./reading.ts";
import { Results } from "./results/results.tsx";
import { heldSession, openSession, type Session } from "./session.ts";
import { Start } from "./start.tsx";

export function AnalysisPage({ detail }: { detail: string | null }): VNode {
  const address = useMemo(() => parseAddress(detail), [detail]);
  return (
    <IntakeProvider>
      {address.kind === "start" && <Start />}
      {address.kind === "entry" && <DealEntry />}
      {address.kind === "boards" && <Opening source={address.source} part={address.part} />}
    </IntakeProvider>
  );
}

function Opening({ source, part }: { source: Source; part: Part }): VNode {
  const loaded = useLoaded(() => openSession(source), source);
  const session = loaded?.ok ? loaded.value : heldSession(source);
  if (session && session.boards.listed.length > 0) return <Opened session={session} part={part} />;
  if (!loaded) {
    return (
      <Frame>
        <p role="status">Reading the boards…</p>
      </Frame>
    );
  }
  return (
    <Frame>
      {loaded.ok ? (
        <Findings boards={loaded.value.boards} />
      ) : (
        <section class="panel stack">
          <h2>These boards cannot be opened</h2>
          <p role="alert">{sentence(loaded.error)}</p>
        </section>
      )}
      <p>
        <a class="button primary" href={START}>
          Open other boards
        </a>
      </p>
    </Frame>
  );
}

function Opened({ session, part }: { session: Session; part: Part }): VNode {
  if (part === "records") return <HandRecords session={session} />;
  if (part === "results") return <Results session={session} />;
  const board = session.boards.listed[part === "list" ? -1 : part - 1];
  const lone = loneBoardOf(session.boards);
  const shown = board ?? lone;
  return shown ? <BoardPage session={session} first={shown} /> : <BoardList session={session} />;
}
