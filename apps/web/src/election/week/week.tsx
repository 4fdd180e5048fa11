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
  statesIn,
  votesOf,
  weeksToGo,
} from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { Button } from "../../ui/controls/button.tsx";
import type { Atlas } from "../map/atlas.ts";
import type { Marks } from "../map/map.tsx";
import type { Announcement } from "../use-announcements.ts";
import { Board } from "./board.tsx";
import { Hand } from "./hand.tsx";
import { News } from "./news.tsx";
import { Quiz, Verdict } from "./quiz.tsx";
import { RaceBar } from "./race-bar.tsx";
import { Tutorial } from "./tutorial.tsx";
import { type Selection, useSelection } from "./use-selection.ts";
import { Waiting } from "./waiting.tsx";

interface WeekProps {
  readonly view: ElectionView;
  readonly prompt: Prompt<Election> | null;
  readonly isWatching: boolean;
  readonly announcement: Announcement | undefined;
  /** Changes with every move. */
  readonly moment: number;
  readonly atlas: Atlas;
  play(move: ElectionMove): void;
  onRead(): void;
  onReread(): void;
}

function marksFor({ shown, preview, state }: Selection): Marks {
  if (preview) {
    const lit = STATE_CODES.filter((code) => code in preview.nudges || code === state);
    return { lit, starred: [...preview.won, ...preview.lost] };
  }
  return shown?.pick ? { lit: statesIn(shown.pick) } : {};
}

/** The states that the news or a quiz is about. */
function marksOfTalk(view: ElectionView, announcement: Announcement | undefined): Marks | null {
  if (announcement?.kind === "news") return { starred: announcement.flips };
  if (announcement?.kind === "answered")
    return { lit: [announcement.question.state, rightAnswerOf(announcement.question)] };
  return view.question && { lit: [view.question.state] };
}

/** The map, beside whatever the week asks for next. */
export function Week({
  view,
  prompt,
  isWatching,
  announcement,
  moment,
  atlas,
  play,
  onRead,
  onReread,
}: WeekProps): VNode {
  const choice = useSelection(view, moment);
  const preview = announcement ? null : choice.preview;
  const leans = preview?.leans ?? view.leans;
  const mayReread =
    view.news.length > 0 && (prompt !== null || view.hasSeparateScreens) && !announcement;

  function panel(): VNode {
    if (announcement?.kind === "answered")
      return <Verdict announcement={announcement} onDone={onRead} />;
    if (announcement?.kind === "news") return <News announcement={announcement} onDone={onRead} />;
    if (!prompt) return <Waiting view={view} isWatching={isWatching} />;
    if (view.question) return <Quiz key={moment} view={view} prompt={prompt} play={play} />;
    return <Hand key={moment} view={view} prompt={prompt} play={play} choice={choice} />;
  }

  return (
    <Board
      view={{ ...view, leans }}
      atlas={atlas}
      marks={marksOfTalk(view, announcement) ?? marksFor(choice)}
      title={weeksToGo(view.turnsLeft)}
      bar={
        <RaceBar
          view={view}
          electors={electorsOf(leans)}
          votes={votesOf(leans)}
          gain={preview?.gain ?? 0}
        />
      }
      moment={moment}
      onTap={choice.aim}
    >
      {panel()}
      {mayReread && <Button label="Read the news again" onUse={onReread} />}
      {!isWatching && <Tutorial />}
    </Board>
  );
}
