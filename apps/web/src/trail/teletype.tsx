import "@fontsource/special-elite/latin.css";
import "./teletype.css";
import { entriesOf, type Prompt } from "@parlor/core";
import type { Trail, TrailView } from "@parlor/core/trail";
import { type Beat, choicesOf, narrate } from "@parlor/games";
import { trailBox } from "@parlor/games/trail";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ScreenProps } from "../session/game-ui.ts";
import { useUpdates } from "../session/hooks.ts";
import { hasKeyboard, isFocusInTools } from "../ui/input.ts";
import { EndButtons } from "../ui/page/end-buttons.tsx";
import { Shot } from "./shot/shot.tsx";

function questionLines(prompt: Prompt<Trail>, view: TrailView): string[] {
  const menu = prompt.offer.kind === "range" ? choicesOf(trailBox, prompt, view) : [];
  return [
    trailBox.wording.ask(prompt, view),
    ...menu.map(({ line, label }) => `  (${line}) ${label}`),
  ];
}

/** What the machine printed for each move: the answer, what came of it, and the next question. */
function printout(beats: readonly Beat<Trail>[], current: Prompt<Trail> | null): string[][] {
  return beats.map((beat, index) => {
    const { answer, view } = beat;
    const next = beats[index + 1]?.answer?.prompt ?? current;
    const typed = answer && trailBox.formatMove(answer.move, answer.prompt).replace(/ @.*/, "");
    const told = narrate(trailBox, [beat]).flatMap(({ tone, text }) =>
      tone === "heading" ? ["", text] : [text],
    );
    return [
      ...(typed ? [`? ${typed}`] : []),
      ...told,
      ...(next ? ["", ...questionLines(next, view)] : []),
    ];
  });
}

/** The 1975 edition. */
export function Teletype({
  client,
  scene: { prompt, view, outcome },
  beats,
  play,
  onAnswer,
}: ScreenProps<Trail>): VNode {
  const field = useRef<HTMLInputElement>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const isShot = prompt?.id.startsWith("shot_") ?? false;

  useLayoutEffect(() => {
    if (hasKeyboard() && !isFocusInTools()) field.current?.focus();
    scrollTo(0, document.body.scrollHeight);
  }, [beats.length]);

  useUpdates(client, ({ kind }) => {
    if (kind === "rewound" && field.current) field.current.value = "";
  });

  async function send(line: string): Promise<void> {
    // A line typed ahead of a server's answer is for the next question.
    const sent = queue.current.then(async () => ({
      seq: client.snapshot().seq,
      answer: await client.send({ kind: "line", line }),
    }));
    queue.current = sent;
    const { seq, answer } = await sent;
    // What a move brings about is on the paper already.
    if (client.snapshot().seq === seq) onAnswer(answer);
  }

  function onReturn(event: Event): void {
    event.preventDefault();
    if (!field.current) return;
    void send(field.current.value);
    field.current.value = "";
  }

  return (
    <main class="teletype" data-prompt={prompt?.id}>
      <div class="teletype-paper">
        {printout(entriesOf(beats), isShot ? null : prompt).map((lines, move) => (
          <div key={move} class="teletype-burst">
            {lines.map((text, row) => (
              <p key={row} style={{ "--row": row }}>
                {text}
              </p>
            ))}
          </div>
        ))}
      </div>
      <div class="teletype-machine stack screen-only">
        {prompt && isShot && <Shot key={beats.length} prompt={prompt} onShoot={play} />}
        {prompt && !isShot && (
          <form class="row" onSubmit={onReturn}>
            {choicesOf(trailBox, prompt, view).map(({ line: key, label }) => (
              <button
                key={key}
                type="button"
                class="teletype-key"
                aria-label={`${key}: ${label}`}
                onClick={() => send(key)}
              >
                {key}
              </button>
            ))}
            <input
              ref={field}
              class="field"
              aria-label={trailBox.wording.ask(prompt, view)}
              inputMode={view.shop ? "decimal" : "text"}
              autocomplete="off"
              spellcheck={false}
            />
            <button type="submit" class="teletype-key">
              Return
            </button>
          </form>
        )}
        {outcome && <EndButtons />}
      </div>
    </main>
  );
}
