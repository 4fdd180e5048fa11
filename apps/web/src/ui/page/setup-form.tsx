import "./setup.css";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { GameHeader, type GameHeaderProps } from "./game-header.tsx";

interface SetupFormProps extends GameHeaderProps {
  /** The choices that everyone makes. */
  readonly children: ComponentChildren;
  /** Those that are folded away, with the seed. */
  readonly forTeachers?: ComponentChildren;
  /** What the same seed means in this game. */
  readonly seedPromise: string;
  readonly startLabel: string;
  /** The seed is empty unless one was chosen. */
  onStart(seed: string): void;
}

export function SetupForm(props: SetupFormProps): VNode {
  const { children, forTeachers, seedPromise, startLabel, onStart, ...header } = props;
  const seed = useRef<HTMLInputElement>(null);

  function start(event: Event): void {
    event.preventDefault();
    onStart(seed.current?.value.trim() ?? "");
  }

  return (
    <main class="setup stack">
      <GameHeader {...header} />
      <form class="setup-form panel stack" onSubmit={start}>
        {children}
        <details>
          <summary>For teachers</summary>
          <div class="stack">
            {forTeachers}
            <label class="stack">
              <span class="soft">Seed: any word. {seedPromise}</span>
              <input class="field" maxLength={200} ref={seed} />
            </label>
          </div>
        </details>
        <div class="setup-start">
          <button type="submit" class="button primary large">
            {startLabel}
          </button>
        </div>
      </form>
    </main>
  );
}
