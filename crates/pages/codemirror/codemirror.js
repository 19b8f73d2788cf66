// What the pages use of CodeMirror. The bundle is served as `/assets/js/codemirror.js`.

export { acceptCompletion, autocompletion, completionKeymap } from "@codemirror/autocomplete";
export {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  toggleComment,
  undo,
} from "@codemirror/commands";
export { javascriptLanguage } from "@codemirror/lang-javascript";
export { pythonLanguage } from "@codemirror/lang-python";
export { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
export { EditorState, StateEffect, StateField } from "@codemirror/state";
export {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
export { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
export { StyleModule } from "style-mod";
/** @typedef {import("@codemirror/autocomplete").CompletionSource} CompletionSource */
