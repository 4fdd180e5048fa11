import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (colour: string, share: number): string =>
  `color-mix(in srgb, var(${colour}) ${share}%, transparent)`;

// The page's variables reach into the editor's shadow root, so light and dark need only one theme.
const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", background: "var(--surface)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--typewriter)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-line": {
    paddingLeft: "calc(6px + var(--hang, 0ch))",
    textIndent: "calc(-1 * var(--hang, 0ch))",
  },
  ".cm-gutters": { border: "none", color: "var(--ink-soft)", background: "var(--surface)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: tint("--line", 25) },
  ".cm-lintRange-error": {
    backgroundImage: "none",
    backgroundColor: tint("--bad", 10),
    textDecoration: "underline wavy var(--bad)",
    textDecorationSkipInk: "none",
  },
  ".cm-diagnostic-error": { borderLeftColor: "var(--bad)" },
  ".cm-tooltip, .cm-panels": {
    border: "1px solid var(--line-strong)",
    color: "var(--ink)",
    background: "var(--ground)",
  },
  ".cm-tooltip": { maxWidth: "min(28rem, 90vw)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    color: "var(--on-accent)",
    background: "var(--accent)",
  },
  ".cm-button, .cm-textfield, .cm-search [name=close]": {
    color: "inherit",
    background: "var(--surface)",
    fontSize: "inherit",
  },
  ".cm-searchMatch": { background: tint("--lamplight", 35) },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
  { tag: [tags.string, tags.labelName], color: "var(--good)" },
  { tag: tags.punctuation, color: "var(--ink-soft)" },
]);

export const look: Extension = [theme, syntaxHighlighting(colours)];
