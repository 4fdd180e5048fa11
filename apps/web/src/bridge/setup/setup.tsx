import "../bridge.css";
import "./setup.css";
import { type BridgeMatch, type MatchScoring, SEATS } from "@parlor/core/bridge";
import { MATCH_SCORINGS, MOST_BOARDS, STRENGTHS } from "@parlor/core/bridge/internal";
import { matchOptions } from "@parlor/games/bridge";
import { USUAL_BOARDS } from "@parlor/games/bridge/internal";
import { SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SetupProps } from "../../shell/front.ts";
import { linkTo } from "../../shell/route.ts";
import { SeedField } from "../../shell/seed-field.tsx";
import { Choice, capitalised } from "../choice.tsx";
import { CardFace } from "../parts/card.tsx";
import { useKeptChoice } from "../preferences.ts";
import { useDeals } from "./deals.tsx";
import { NO_LESSON, practiceOf, Teaching } from "./teaching.tsx";

const SCORINGS: Readonly<Record<MatchScoring, { name: string; note: string; length: string }>> = {
  imps: {
    name: "IMPs",
    note: "Four robots play the same boards, and you are scored against them.",
    length: String(USUAL_BOARDS),
  },
  rubber: {
    name: "Rubber",
    note: "The first side to two games takes the rubber.",
    length: "To the end",
  },
  chicago: {
    name: "Chicago",
    note: "Four deals, with part-scores carried on.",
    length: "To the end",
  },
};

const FAN = ["CT", "DJ", "SQ", "HK", "SA"] as const;

export function Setup({ onStart }: SetupProps<BridgeMatch>): VNode {
  const [scoring, setScoring] = useKeptChoice("scoring", MATCH_SCORINGS, "imps");
  const [strength, setStrength] = useKeptChoice("strength", STRENGTHS, "club");
  const [seat, setSeat] = useKeptChoice("seat", SEATS, "S");
  const [boards, setBoards] = useState("");
  const [lesson, setLesson] = useState(NO_LESSON);
  const [seed, setSeed] = useState("");
  const { reading, fields } = useDeals(seat);
  const { deals } = reading;

  function start(event: Event): void {
    event.preventDefault();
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
    onStart(options, seed.trim());
  }

  return (
    <main class="bridge-setup">
      <form class="stack" onSubmit={start}>
        <header class="bridge-welcome baize">
          <div class="welcome-fan">
            {FAN.map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </div>
          <div class="stack">
            <h2>Take a seat</h2>
            <p>Three robots are waiting. Every call is explained, and every board reviewed.</p>
            <div class="row">
              <button type="submit" class="button primary">
                Play
              </button>
              <a class="button" href={linkTo("bridge", "analysis")}>
                Analyse boards
              </a>
            </div>
          </div>
        </header>
        <div class="panel bridge-choices">
          <Choice
            legend="Scoring"
            values={MATCH_SCORINGS}
            value={scoring}
            note={SCORINGS[scoring].note}
            nameOf={(one) => SCORINGS[one].name}
            onChoose={setScoring}
          />
          <label class="bridge-field">
            <b>Boards</b>
            <input
              class="field"
              type="number"
              min={1}
              max={MOST_BOARDS}
              placeholder={deals?.kind === "set" ? "All" : SCORINGS[scoring].length}
              value={boards}
              onInput={(event) => setBoards(event.currentTarget.value)}
            />
          </label>
          <Choice
            legend="Your seat"
            values={SEATS}
            value={seat}
            nameOf={(one) => SEAT_NAMES[one]}
            onChoose={setSeat}
          />
          <Choice
            legend="Robots"
            values={STRENGTHS}
            value={strength}
            nameOf={capitalised}
            onChoose={setStrength}
          />
          {fields}
        </div>
        <details class="panel">
          <summary>For teachers</summary>
          <div class="stack">
            <Teaching seat={seat} lesson={lesson} onChange={setLesson} />
            <SeedField
              promise="The same seed deals the same boards."
              seed={seed}
              onChange={setSeed}
            />
          </div>
        </details>
        <button type="submit" class="button primary">
          Start the match
        </button>
      </form>
    </main>
  );
}
