import "./setup.css";
import { type BridgeMatch, type MatchScoring, SEATS } from "@parlor/core/bridge";
import { matchOptions } from "@parlor/games/bridge";
import {
  MATCH_SCORINGS,
  MOST_BOARDS,
  SEAT_NAMES,
  STRENGTHS,
  USUAL_BOARDS,
} from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "../../app/route.ts";
import type { SetupProps } from "../../session/game-ui.ts";
import { Choice } from "../../ui/controls/radio-group.tsx";
import { SetupForm } from "../../ui/page/setup-form.tsx";
import { Cover } from "../cover.tsx";
import { useSavedChoice } from "../preferences.ts";
import { useDeals } from "./deals.tsx";
import { NO_LESSON, practiceOf, Teaching } from "./teaching.tsx";

const SCORINGS: Readonly<Record<MatchScoring, string>> = {
  imps: "Four robots play the same boards, and you are scored against them.",
  rubber: "The first side to two games takes the rubber.",
  chicago: "Four deals, with part-scores carried on.",
};

export function Setup({ onStart }: SetupProps<BridgeMatch>): VNode {
  const [scoring, setScoring] = useSavedChoice("scoring", MATCH_SCORINGS, "imps");
  const [strength, setStrength] = useSavedChoice("strength", STRENGTHS, "club");
  const [seat, setSeat] = useSavedChoice("seat", SEATS, "S");
  const [boards, setBoards] = useState("");
  const [lesson, setLesson] = useState(NO_LESSON);
  const { reading, fields } = useDeals(seat);
  const { deals } = reading;
  const usualLength = scoring === "imps" ? String(USUAL_BOARDS) : "To the end";

  function start(seed: string): void {
    if (!deals) {
      document.querySelector<HTMLElement>(".deal-fields textarea")?.focus();
      return;
    }
    const options = matchOptions({
      people: [seat, ...lesson.others.filter((other) => other !== seat)],
      scoring,
      boards: boards ? Number(boards) : null,
      strength,
      isOpen: lesson.isOpen,
      practice: practiceOf(lesson),
      deals,
    });
    onStart(options, seed);
  }

  return (
    <SetupForm
      cover={<Cover />}
      title="Take a seat"
      blurb="Three robots are waiting. Every call is explained, and every board reviewed."
      link={{ label: "Analyse boards", href: linkTo("bridge", "analysis") }}
      forTeachers={<Teaching seat={seat} lesson={lesson} onChange={setLesson} />}
      seedPromise="The same seed deals the same boards."
      startLabel="Start the match"
      onStart={start}
    >
      <Choice
        legend="Scoring"
        values={MATCH_SCORINGS}
        value={scoring}
        names={{ imps: "IMPs" }}
        blurbs={SCORINGS}
        onChoose={setScoring}
      />
      <div class="bridge-choices stack">
        <Choice
          legend="Your seat"
          values={SEATS}
          value={seat}
          names={SEAT_NAMES}
          onChoose={setSeat}
        />
        <Choice legend="Robots" values={STRENGTHS} value={strength} onChoose={setStrength} />
        <label class="bridge-field stack">
          <b>Boards</b>
          <input
            class="field"
            type="number"
            min={1}
            max={MOST_BOARDS}
            placeholder={deals?.kind === "set" ? "All" : usualLength}
            value={boards}
            onInput={(event) => setBoards(event.currentTarget.value)}
          />
        </label>
        {fields}
      </div>
    </SetupForm>
  );
}
