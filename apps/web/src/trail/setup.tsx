import type { EditionName, Trail } from "@parlor/core/trail";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SetupProps } from "../session/game-ui.ts";
import { useSwitch } from "../storage/settings.ts";
import { Choice } from "../ui/controls/radio-group.tsx";
import { GameHeader } from "../ui/page/game-header.tsx";
import { SetupForm } from "../ui/page/setup-form.tsx";
import { Cover } from "./art/cover.tsx";
import { UNTIMED_SETTING, UntimedSwitch } from "./shot/untimed.tsx";

const EDITIONS: Readonly<Record<EditionName, { name: string; blurb: string }>> = {
  modern: {
    name: "Modern",
    blurb: "Name your family, follow the map and keep a journal. The old bugs are mended.",
  },
  "1975": {
    name: "1975",
    blurb: "The rules exactly as schoolchildren first met them, on a roll of teletype paper.",
  },
};

export function Setup({ onStart }: SetupProps<Trail>): VNode {
  const [rules, setRules] = useState<EditionName>("modern");
  const [isUntimed, setUntimed] = useSwitch(UNTIMED_SETTING);
  return (
    <SetupForm
      welcome={
        <GameHeader cover={<Cover />} title="Head west">
          <p>Two thousand miles, one wagon, and winter coming.</p>
        </GameHeader>
      }
      seedPromise="The same seed and the same choices make the same journey."
      startLabel="Start the journey"
      onStart={(seed) => onStart({ rules }, seed)}
    >
      <Choice<EditionName>
        legend="Which edition?"
        values={["modern", "1975"]}
        value={rules}
        nameOf={(one) => EDITIONS[one].name}
        blurbOf={(one) => EDITIONS[one].blurb}
        onChoose={setRules}
      />
      <UntimedSwitch isOn={isUntimed} onChange={setUntimed} />
    </SetupForm>
  );
}
