import type { TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/controls/icon.tsx";
import { hasKeyboard, keepFocus } from "../../ui/input.ts";
import { useKeys } from "../../ui/use-keys.ts";

const MOST_OFFERED = 3;

interface CommandLineProps {
  readonly placeholder: string;
  /** Earlier lines, oldest first. */
  readonly history: readonly string[];
  words(line: string): readonly string[];
  onSend(line: string): void;
}

/** The lines that finishing the last word could make. A word that is whole already is left be. */
function completionsOf(line: string, words: readonly string[]): { word: string; line: string }[] {
  const stem =
    line
      .split(/[\s.,]/)
      .at(-1)
      ?.toLowerCase() ?? "";
  if (stem.length < 2 || words.includes(stem)) return [];
  return words
    .filter((word) => word.startsWith(stem))
    .slice(0, MOST_OFFERED)
    .map((word) => ({ word, line: `${line.slice(0, -stem.length)}${word} ` }));
}

export function CommandLine({ placeholder, history, words, onSend }: CommandLineProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState("");
  const [stepsBack, setStepsBack] = useState(0);
  const line = stepsBack > 0 ? (history.at(-stepsBack) ?? draft) : draft;
  const offers = line && stepsBack === 0 ? completionsOf(line, words(line)) : [];

  useLayoutEffect(() => {
    // Someone who is busy elsewhere on the page keeps their place.
    const isFree = document.activeElement?.matches("body, .play *") ?? true;
    if (hasKeyboard() && isFree) field.current?.focus();
  }, []);
  useKeys((key) => {
    if (/^\S$/.test(key)) field.current?.focus();
    return false;
  });

  function write(text: string): void {
    setDraft(text);
    setStepsBack(0);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey) return;
    if (event.key === "ArrowUp") setStepsBack(Math.min(stepsBack + 1, history.length));
    else if (event.key === "ArrowDown") setStepsBack(Math.max(stepsBack - 1, 0));
    else if (event.key === "Escape") write("");
    // With nothing to finish, as after finishing a word, Tab moves on.
    else if (event.key === "Tab" && offers[0]) write(offers[0].line);
    else return;
    event.preventDefault();
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    const typed = field.current?.value.trim();
    if (typed) onSend(typed);
    write("");
  }

  return (
    <form class="command-line screen-only" onSubmit={onSubmit}>
      <input
        ref={field}
        aria-label="Command"
        placeholder={placeholder}
        value={line}
        autocomplete="off"
        autocapitalize="none"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="command-offers">
        {offers.map((offer) => (
          <button
            key={offer.word}
            type="button"
            class="chip"
            tabIndex={-1}
            onMouseDown={keepFocus}
            onClick={() => write(offer.line)}
          >
            {offer.word}
          </button>
        ))}
      </div>
      <button type="submit" class="tool" aria-label="Send" onMouseDown={keepFocus}>
        <Icon name="send" />
      </button>
    </form>
  );
}
