import type { Election } from "@parlor/core/election";
import { electionOptions } from "@parlor/games/election";
import { type LoopName, type Rival, USUAL_TURNS } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useIsForRoom } from "../session/form-purpose.ts";
import type { SetupProps } from "../session/game-ui.ts";
import { Choice } from "../ui/controls/radio-group.tsx";
import { SetupForm } from "../ui/page/setup-form.tsx";
import { Cover } from "./art/cover.tsx";

const RIVALS: Readonly<Record<Rival, string>> = {
  easy: "A silly computer",
  normal: "A smart computer",
  hard: "A tricky computer",
  human: "Share this screen",
};

const COMPUTERS: readonly Rival[] = ["easy", "normal", "hard"];

const GAMES: Readonly<Record<LoopName, string>> = {
  quick: `${USUAL_TURNS.quick} weeks. Play one card each week.`,
  campaign: `${USUAL_TURNS.campaign} weeks. Play more cards, or save some.`,
};

export function Setup({ last, onStart }: SetupProps<Election>): VNode {
  const isForRoom = useIsForRoom();
  const [chosen, setRival] = useState<Rival>(last?.options.rival ?? "easy");
  const rival = isForRoom && chosen === "human" ? "normal" : chosen;
  const [rules, setRules] = useState<LoopName>(last?.options.rules ?? "quick");
  return (
    <SetupForm
      cover={<Cover />}
      title="Run for President!"
      blurb="Pick a party and a hairdo. Then win the states!"
      seedPromise="The same seed gives the same starting map. The cards also depend on what is played."
      startLabel="Start the race"
      onStart={(seed) => onStart(electionOptions({ rules, rival }), seed)}
    >
      <Choice<Rival>
        legend={isForRoom ? "If nobody takes the second seat, who plays it?" : "Who will you play?"}
        values={isForRoom ? COMPUTERS : [...COMPUTERS, "human"]}
        value={rival}
        names={{ human: "Two people" }}
        blurbs={RIVALS}
        onChoose={setRival}
      />
      <Choice<LoopName>
        legend="Which game?"
        values={["quick", "campaign"]}
        value={rules}
        blurbs={GAMES}
        onChoose={setRules}
      />
    </SetupForm>
  );
}
