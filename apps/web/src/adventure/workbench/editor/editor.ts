import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentService } from "@codemirror/language";
import { type Diagnostic, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { sentence } from "@parlor/games/frontend";
import type { Problem } from "@parlor/parsers";
import { complete } from "./completion.ts";
import { hangingLines } from "./hanging-indent.ts";
import { look } from "./theme.ts";

/** A new line keeps its margin, and goes in a step under a key that has no value yet. */
const margins = indentService.of((context, position) => {
  const { text } = context.lineAt(position, -1);
  const margin = /^ *(?:- )?/.exec(text)?.[0].length ?? 0;
  return margin + (/:\s*[>|]?\s*$/.test(text) ? context.unit : 0);
});

/** Left to replace coloured text, the browser would write a style that our policy refuses. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  },
});

const ESCAPE_LASTS_MS = 2000;

/** CodeMirror lets Tab out only after an Escape that had nothing else to do, such as closing a list. */
const tabOutAfterEscape = EditorView.domEventObservers({
  keydown({ key }, view) {
    if (key === "Escape") view.setTabFocusMode(ESCAPE_LASTS_MS);
  },
});

export function createEditor(
  host: Element,
  doc: string,
  onChange: (text: string) => void,
): EditorView {
  // In a shadow root CodeMirror adopts its styles, where a strict policy would refuse a <style>.
  const root = host.attachShadow({ mode: "open" });
  return new EditorView({
    doc,
    root,
    parent: root,
    extensions: [
      yaml(),
      margins,
      look,
      hangingLines,
      lineNumbers(),
      highlightActiveLine(),
      bracketMatching(),
      history(),
      typeOverSelection,
      tabOutAfterEscape,
      // Nothing is chosen until an arrow key chooses it, so Enter keeps what was typed.
      autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        { key: "F8", run: nextDiagnostic },
      ]),
      EditorView.contentAttributes.of({
        "aria-label": "The world, in YAML",
        "aria-description": "Tab indents. To leave, press Escape and then Tab.",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ],
  });
}

function offsetOf(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + Math.max(0, column - 1));
}

function diagnosticOf(doc: Text, { line, column, found, message }: Problem): Diagnostic {
  const from = offsetOf(doc, line, column);
  const rest = doc.sliceString(from, doc.lineAt(from).to);
  const length = found && rest.startsWith(found) ? found.length : rest.length;
  return { from, to: from + length, severity: "error", message: sentence(message) };
}

export function markMistakes(view: EditorView, mistakes: readonly Problem[]): void {
  const diagnostics = mistakes.map((mistake) => diagnosticOf(view.state.doc, mistake));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function jumpTo(view: EditorView, line: number, column: number): void {
  const anchor = offsetOf(view.state.doc, line, column);
  view.focus();
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
}
