import "./keys.css";
import type { Keys, KeysMove } from "@parlor/core/keys";
import { BOARD } from "@parlor/games/keys/frontend";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ScreenProps } from "../session/game-ui.ts";
import { useKeys } from "../ui/use-keys.ts";

const KEYS: readonly { key: string; cap: string; move: KeysMove }[] = [
  { key: "w", cap: "W", move: { kind: "change", to: "previous" } },
  { key: "arrowup", cap: "↑", move: { kind: "go", direction: "up" } },
  { key: "e", cap: "E", move: { kind: "change", to: "next" } },
  { key: "arrowleft", cap: "←", move: { kind: "go", direction: "left" } },
  { key: "arrowdown", cap: "↓", move: { kind: "go", direction: "down" } },
  { key: "arrowright", cap: "→", move: { kind: "go", direction: "right" } },
];

export function Screen({
  client,
  scene: { prompt, view },
  play,
  onAnswer,
}: ScreenProps<Keys>): VNode {
  const { wording } = client.box;
  const isPlaying = client.seats.length > 0;
  // Keys can come faster than a server answers, and each of them counts.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  function playInTurn(move: KeysMove): void {
    queue.current = queue.current.then(() => play(move));
  }
  useKeys(
    (pressed) => {
      const move = KEYS.find(({ key }) => isPlaying && key === pressed)?.move;
      if (move) playInTurn(move);
      if (pressed === "q") onAnswer({ kind: "quit" });
      return move !== undefined;
    },
    { repeats: true },
  );

  const size = { "--columns": BOARD.columns, "--rows": BOARD.rows };
  return (
    <main class="keys">
      <div class="keys-board" style={size} role="img" aria-label={wording.summarise(view)}>
        <div class="keys-piece" style={{ translate: `${view.column * 100}% ${view.row * 100}%` }}>
          <span>{view.letter}</span>
        </div>
      </div>
      {isPlaying && (
        <>
          {" "}
          <div class="keys-pad" data-repeats>
            {KEYS.map(({ key, cap, move }) => (
              <button
                key={key}
                type="button"
                class="button"
                aria-label={prompt ? wording.label(move, prompt, view) : cap}
                onClick={() => playInTurn(move)}
              >
                {cap}
              </button>
            ))}
          </div>
          <p class="keys-legend soft">Arrows move the letter. W and E change it. Q quits.</p>
        </>
      )}
    </main>
  );
}
