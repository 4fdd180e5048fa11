import "./setup.css";
import type { Election } from "@parlor/core/election";
import { type LoopName, type Rival, USUAL_TURNS } from "@parlor/core/election/internal";
import { electionOptions } from "@parlor/games/election";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SetupProps } from "../shell/front.ts";
import { SeedField } from "../shell/seed-field.tsx";
import { Cover } from "./art/cover.tsx";

interface Option<Value> {
  readonly value: Value;
  readonly name: string;
  readonly blurb: string;
}

const RIVALS: readonly Option<Rival>[] = [
  { value: "easy", name: "Easy", blurb: "A silly computer" },
  { value: "normal", name: "Normal", blurb: "A smart computer" },
  { value: "hard", name: "Hard", blurb: "A tricky computer" },
  { value: "human", name: "Two people", blurb: "Share this screen" },
];

const GAMES: readonly Option<LoopName>[] = [
  { value: "quick", name: "Quick", blurb: `${USUAL_TURNS.quick} weeks. Play one card each week.` },
  {
    value: "campaign",
    name: "Campaign",
    blurb: `${USUAL_TURNS.campaign} weeks. Play more cards, or save some.`,
  },
];

export function Setup({ onStart }: SetupProps<Election>): VNode {
  const [rival, setRival] = useState<Rival>("easy");
  const [rules, setRules] = useState<LoopName>("quick");
  const [seed, setSeed] = useState("");

  function start(event: Event): void {
    event.preventDefault();
    onStart(electionOptions({ rules, rival }), seed.trim());
  }

  return (
    <main class="election">
      <form class="election-page panel stack" onSubmit={start}>
        <div class="election-cover">
          <Cover />
        </div>
        <h2>Run for President!</h2>
        <Options legend="Who will you play?" options={RIVALS} chosen={rival} onChoose={setRival} />
        <Options legend="Which game?" options={GAMES} chosen={rules} onChoose={setRules} />
        <button type="submit" class="button primary election-go">
          Start the race
        </button>
        <details>
          <summary>For grown-ups: play the same map again</summary>
          <SeedField
            promise="The same seed gives the same map and cards."
            seed={seed}
            onChange={setSeed}
          />
        </details>
      </form>
    </main>
  );
}

interface OptionsProps<Value> {
  readonly legend: string;
  readonly options: readonly Option<Value>[];
  readonly chosen: Value;
  onChoose(value: Value): void;
}

function Options<Value>({ legend, options, chosen, onChoose }: OptionsProps<Value>): VNode {
  return (
    <fieldset class="election-options">
      <legend>{legend}</legend>
      {options.map(({ value, name, blurb }) => (
        <label key={name} class="election-option">
          <input
            type="radio"
            class="tile-radio"
            name={legend}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          <strong>{name}</strong>
          <span class="soft">{blurb}</span>
        </label>
      ))}
    </fieldset>
  );
}
