import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
import type { Command, EditorView } from "@codemirror/view";
import { counted, sentence } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../../ui/controls/button.tsx";
import type { IconName } from "../../../ui/controls/icon.tsx";
import { hasKeyboard } from "../../../ui/input.ts";
import type { CompiledDraft } from "../use-world.ts";
import { createEditor, jumpTo, markMistakes } from "./editor.ts";

/** A phone's keyboard has no keys for these. */
const TOOLS: readonly (readonly [IconName, string, Command])[] = [
  ["outdent", "Indent less (Shift+Tab)", indentLess],
  ["indent", "Indent more (Tab)", indentMore],
  ["undo", "Undo the edit", undo],
  ["redo", "Redo the edit", redo],
];

interface EditorPaneProps {
  readonly reading: CompiledDraft;
  /** The cursor goes there whenever this changes. */
  readonly target: { readonly line: number } | null;
  onChange(text: string): void;
}

/** The editor, over the list of its mistakes. */
export function EditorPane({ reading, target, onChange }: EditorPaneProps): VNode {
  const { mistakes, world } = reading;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  function edit(change: (view: EditorView) => unknown): void {
    if (editor.current) change(editor.current);
  }

  useLayoutEffect(() => {
    editor.current = host.current && createEditor(host.current, reading.text, onChange);
    if (hasKeyboard()) editor.current?.focus();
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => edit((view) => markMistakes(view, mistakes)), [mistakes]);
  useLayoutEffect(() => edit((view) => target && jumpTo(view, target.line, 1)), [target]);

  return (
    <>
      <div ref={host} class="bench-editor" />
      {mistakes.length > 0 && (
        <ol class="bench-mistakes" aria-label="Mistakes">
          {mistakes.map(({ line, column, message }, index) => (
            <li key={index}>
              <button type="button" onClick={() => edit((view) => jumpTo(view, line, column))}>
                <strong>Line {line}</strong> {sentence(message)}
              </button>
            </li>
          ))}
        </ol>
      )}
      <div class="bench-bar bar">
        <p role="status" class={mistakes.length > 0 ? "bad" : ""}>
          {mistakes.length > 0 ? counted(mistakes.length, "mistake") : "No mistakes"}
          {mistakes.length > 0 && world && ". The last good world is in play."}
        </p>
        {hasKeyboard() && <span>Esc, then Tab, leaves</span>}
        {TOOLS.map(([icon, label, command]) => (
          <IconButton
            key={icon}
            kind="tool"
            icon={icon}
            label={label}
            onUse={() => edit(command)}
          />
        ))}
      </div>
    </>
  );
}
