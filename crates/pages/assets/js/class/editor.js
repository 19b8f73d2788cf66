// The code editor, as the rest of a page sees it. The text field always has the text, and tells of
// `input` and `blur`. CodeMirror takes its place on the screen, if the program was built with it.

import { find } from "../dom.js";
import { hasCodeMirror } from "./highlight.js";
import { richEditor } from "./rich-editor.js";

/**
 * @typedef {object} Editing
 * @property {(text: string) => void} setText Replaces all the text, as one step of undo.
 * @property {(number: number) => void} markLine Until the next edit. Lines count from 1.
 * @property {(number: number) => void} goToLine
 */

export const editor = find("#source", HTMLTextAreaElement);
export const extension = editor.dataset.extension ?? "";

/** @type {Editing} */
const plainEditor = {
  setText(text) {
    editor.focus();
    editor.select();
    // Nothing newer keeps the undo history, but it needs a field that shows.
    if (document.activeElement !== editor || !document.execCommand("insertText", false, text)) {
      editor.value = text;
      editor.dispatchEvent(new Event("input"));
    }
    editor.setSelectionRange(0, 0);
    editor.scrollTo(0, 0);
  },
  markLine() {},
  goToLine(number) {
    const lines = editor.value.split("\n").slice(0, number);
    const end = lines.join("\n").length;
    editor.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    editor.focus();
  },
};

export const { setText, markLine, goToLine } = hasCodeMirror ? richEditor(editor, extension) : plainEditor;
