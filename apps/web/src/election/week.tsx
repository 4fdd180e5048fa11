import type { Prompt } from "@parlor/core";
import {
  type Election,
  type ElectionMove,
  type ElectionView,
  STATE_CODES,
} from "@parlor/core/election";
import {
  electorsOf,
  rightAnswerOf,
  rivalOf,
  statesIn,
  votesOf,
} from "@parlor/core/election/internal";
import { candidateName, weeksToGo } from "@parlor/games/election/internal";
import type { VNode } from "preact";
import { Board } from "./board.tsx";
import { Hand } from "./hand.tsx";
import type { Atlas } from "./map/atlas.ts";
import type { Marks } from "./map/map.tsx";
import { News } from "./news.tsx";
import { Quiz, Verdict } from "./quiz.tsx";
import { RaceBar } from "./race-bar.tsx";
import { Tutorial } from "./tutorial.tsx";
import { type Choice, useChoice } from "./use-choice.ts";
import type { Report } from "./use-reports.ts";

interface WeekProps {
  readonly view: ElectionView;
  readonly prompt: Prompt<Election> | null;
  readonly report: Report | undefined;
  /** Changes with every move. */
  readonly moment: number;
  readonly atlas: Atlas;
  play(move: ElectionMove): void;
  onRead(): void;
}

function marksFor({ shown, preview, state }: Choice): Marks {
  if (preview) {
    const lit = STATE_CODES.filter((code) => code in preview.nudges || code === state);
    return { lit, starred: [...preview.won, ...preview.lost] };
  }
  return shown?.pick ? { lit: statesIn(shown.pick) } : {};
}

/** The states that the news or a quiz is about. */
function marksOfTalk(view: ElectionView, report: Report | undefined): Marks | null {
  if (report?.kind === "news") return { starred: report.flips };
  if (report?.kind === "answered")
    return { lit: [report.question.state, rightAnswerOf(report.question)] };
  return view.question && { lit: [view.question.state] };
}

/** The map, beside whatever the week asks for next. */
export function Week({ view, prompt, report, moment, atlas, play, onRead }: WeekProps): VNode {
  const choice = useChoice(view, moment);
  const leans = choice.preview?.leans ?? view.leans;

  function panel(): VNode {
    if (report?.kind === "answered") return <Verdict report={report} onDone={onRead} />;
    if (report?.kind === "news") return <News report={report} onDone={onRead} />;
    if (!prompt) return <h2>{candidateName(view, rivalOf(view.seat))} is thinking…</h2>;
    if (view.question) return <Quiz key={moment} view={view} prompt={prompt} play={play} />;
    return <Hand key={moment} view={view} prompt={prompt} play={play} choice={choice} />;
  }

  return (
    <Board
      view={{ ...view, leans }}
      atlas={atlas}
      marks={marksOfTalk(view, report) ?? marksFor(choice)}
      title={weeksToGo(view.turnsLeft)}
      bar={
        <RaceBar
          view={view}
          electors={electorsOf(leans)}
          votes={votesOf(leans)}
          gain={choice.preview?.gain ?? 0}
        />
      }
      onTap={choice.aim}
    >
      {panel()}
      <Tutorial />
    </Board>
  );
}
