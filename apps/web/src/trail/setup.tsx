import "./setup.css";
import type { EditionName, Trail } from "@parlor/core/trail";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SetupProps } from "../shell/front.ts";
import { SeedField } from "../shell/seed-field.tsx";
import { useSwitch } from "../shell/setting.ts";
import { Landscape } from "./art/landscape.tsx";
import { UNTIMED_SETTING, UntimedSwitch } from "./untimed.tsx";

const EDITIONS: readonly { rules: EditionName; name: string; blurb: string }[] = [
  {
    rules: "modern",
    name: "Modern",
    blurb: "Name your family, follow the map and keep a journal. The old bugs are mended.",
  },
  {
    rules: "1975",
    name: "1975",
    blurb: "The rules exactly as schoolchildren first met them, on a roll of teletype paper.",
  },
];

export function Setup({ onStart }: SetupProps<Trail>): VNode {
  const [rules, setRules] = useState<EditionName>("modern");
  const [seed, setSeed] = useState("");
  const [isUntimed, setUntimed] = useSwitch(UNTIMED_SETTING);

  function start(event: Event): void {
    event.preventDefault();
    onStart({ rules }, seed.trim());
  }

  return (
    <main class="trail">
      <div class="trail-hero">
        <Landscape miles={570} terrain="bluffs" season="summer" weather="clear" moving={false} />
      </div>
      <form class="trail-setup panel stack" onSubmit={start}>
        <h2>Two thousand miles, one wagon, and winter coming</h2>
        <fieldset class="trail-editions">
          <legend class="unseen">Edition</legend>
          {EDITIONS.map((edition) => (
            <label key={edition.rules} class="trail-edition">
              <input
                type="radio"
                name="rules"
                checked={rules === edition.rules}
                onChange={() => setRules(edition.rules)}
              />
              <strong>{edition.name}</strong>
              <span class="soft">{edition.blurb}</span>
            </label>
          ))}
        </fieldset>
        <UntimedSwitch isOn={isUntimed} onChange={setUntimed} />
        <details>
          <summary>Give a whole class the same luck</summary>
          <SeedField
            promise="The same seed and the same choices make the same journey."
            seed={seed}
            onChange={setSeed}
          />
        </details>
        <button type="submit" class="button primary">
          Start the journey
        </button>
      </form>
    </main>
  );
}
