import type { Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const DEEPEST = 12;

const margins = new MatchDecorator({
  regexp: /^[ -]+/g,
  decorate(add, from, to) {
    const style = `--hang: ${Math.min(DEEPEST, to - from + 2)}ch`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

/** Wraps long lines under their own margin, since in YAML the margin is the meaning. */
export const hangingLines: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      lines: margins.createDeco(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged) this.lines = margins.createDeco(view);
      },
    }),
    { decorations: ({ lines }) => lines },
  ),
];
