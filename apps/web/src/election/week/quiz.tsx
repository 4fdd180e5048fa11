import { STATES } from "@parlor/core/election";
import { electionBox } from "@parlor/games/election";
import {
  factBehind,
  isScreenShared,
  nameAnswer,
  rightAnswerOf,
} from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { Button } from "../../ui/controls/button.tsx";
import { Heading } from "../../ui/page/heading.tsx";
import { NextButton } from "../next-button.tsx";
import { movesOffered, type TurnProps } from "../turn.ts";
import type { Announcement } from "../use-announcements.ts";

const { wording } = electionBox;

export function Quiz({ view, prompt, play }: TurnProps): VNode {
  return (
    <div class="election-quiz panel stack">
      <Heading>{wording.ask(prompt, view)}</Heading>
      {movesOffered(prompt).map((move) => {
        const label = wording.label(move, prompt, view);
        return <Button key={label} label={label} onUse={() => play(move)} />;
      })}
      {isScreenShared(view) && <p class="soft">The news will tell how it went.</p>}
    </div>
  );
}

interface VerdictProps {
  readonly announcement: Extract<Announcement, { kind: "answered" }>;
  onDone(): void;
}

export function Verdict({ announcement, onDone }: VerdictProps): VNode {
  const { question, isRight } = announcement;
  return (
    <div class="election-quiz panel stack">
      <div id="election-verdict" class="election-quiz stack">
        <h2>{isRight ? "You got it!" : "Not this time"}</h2>
        <h3 class="election-answer">✓ {nameAnswer(question, rightAnswerOf(question))}</h3>
        <p>{factBehind(question)}</p>
        <p>
          {isRight
            ? `You get a bonus step in ${STATES[question.state].name}.`
            : "Your card still counts."}
        </p>
      </div>
      <NextButton label="Go on" after="election-verdict" onPress={onDone} />
    </div>
  );
}
