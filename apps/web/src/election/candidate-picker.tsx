import type { ElectionMove, ElectionView } from "@parlor/core/election";
import { electionBox } from "@parlor/games/election";
import { HAIRDO_NAMES, PARTY_STORIES } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { Heading } from "../ui/page/heading.tsx";
import { Face } from "./art/face.tsx";
import { PartyBadge } from "./art/party-badge.tsx";
import { movesOffered, type TurnProps } from "./turn.ts";

/** Picking a party, or a hairdo, from big pictures. */
export function CandidatePicker({ view, prompt, play }: TurnProps): VNode {
  return (
    <section class="election-page panel stack">
      <Heading>{electionBox.wording.ask(prompt, view)}</Heading>
      <div class={`election-pictures election-pictures-${prompt.id}`}>
        {movesOffered(prompt).map((move) => (
          <button
            key={JSON.stringify(move)}
            type="button"
            class="button"
            onClick={() => play(move)}
          >
            <Picture view={view} move={move} />
          </button>
        ))}
      </div>
    </section>
  );
}

function Picture({ view, move }: { view: ElectionView; move: ElectionMove }): VNode | null {
  if (move.kind === "party") {
    const { name, slogan } = PARTY_STORIES[move.party];
    return (
      <>
        <span class="election-portrait" aria-hidden="true">
          <PartyBadge party={move.party} />
        </span>
        {name}
        <span class="soft">{slogan}</span>
      </>
    );
  }
  const { party } = view.candidates[view.seat];
  if (move.kind !== "hairdo" || !party) return null;
  return (
    <>
      <span class="election-portrait" aria-hidden="true">
        <Face party={party} hairdo={move.hairdo} seat={view.seat} />
      </span>
      {HAIRDO_NAMES[move.hairdo]}
    </>
  );
}
