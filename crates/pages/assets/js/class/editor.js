// A text area with see-through letters over a coloured copy of itself. So typing, selecting, undo
// and screen readers are the browser's own.

import { find } from "../dom.js";
import { highlight } from "./highlight.js";

export const editor = find("#source", HTMLTextAreaElement);
export const extension = editor.dataset.extension ?? "";

const copy = find("#coloured", HTMLElement);
const INDENT = extension === "py" ? "    " : "  ";
const OPENS_BLOCK = extension === "py" ? /^[^#]*[:([{]\s*(#.*)?$/ : /[([{]\s*(\/\/.*)?$/;
/** After Escape, Tab leaves the editor. */
let letsGo = false;

export function paint() {
  copy.replaceChildren(...highlight(editor.value, extension));
}

/**
 * Types over a stretch of the text, as one step of undo.
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
export function type(start, end, text) {
  editor.focus();
  editor.setSelectionRange(start, end);
  // Nothing newer keeps the undo history.
  if (text || start < end) document.execCommand(text ? "insertText" : "delete", false, text);
}

/** Marks a line until the next edit. @param {number} number From 1. */
export function markLine(number) {
  copy.querySelector(".faulty")?.classList.remove("faulty");
  copy.children[number - 1]?.classList.add("faulty");
  copy.children[number - 1]?.scrollIntoView({ block: "nearest", inline: "start" });
}

/** @param {number} number From 1. */
export function goToLine(number) {
  const end = editor.value.split("\n").slice(0, number).join("\n").length;
  editor.setSelectionRange(end, end);
  editor.focus({ preventScroll: true });
  markLine(number);
}

/** Changes every line that the selection touches. @param {(line: string) => string} change */
function changeLines(change) {
  const { value, selectionStart, selectionEnd } = editor;
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const changed = value.slice(start, end).split("\n").map(change).join("\n");
  type(start, end, changed);
  const caret = Math.max(start, selectionStart + changed.length - (end - start));
  if (selectionStart === selectionEnd) editor.setSelectionRange(caret, caret);
  else editor.setSelectionRange(start, start + changed.length);
}

/** @param {string} line */
const outdent = (line) => line.replace(new RegExp(`^(\t| {1,${INDENT.length}})`), "");

/** Tells whether the key was taken care of. @param {KeyboardEvent} event */
function indentBy({ key, shiftKey }) {
  const { value, selectionStart: start, selectionEnd: end } = editor;
  const before = value.slice(value.slice(0, start).lastIndexOf("\n") + 1, start);
  const inMargin = start === end && /^ +$/.test(before);
  if (key === "Tab" && shiftKey) changeLines(outdent);
  else if (key === "Tab" && start < end) changeLines((line) => INDENT + line);
  else if (key === "Tab") type(start, end, INDENT.slice(before.length % INDENT.length));
  else if (key === "Enter") {
    type(start, end, `\n${before.match(/^\s*/)}${OPENS_BLOCK.test(before) ? INDENT : ""}`);
  } else if (key === "Backspace" && inMargin)
    type(start - 1 - ((before.length - 1) % INDENT.length), end, "");
  else if (key === "}" && inMargin) type(start - before.length, end, `${outdent(before)}}`);
  else return false;
  return true;
}

editor.addEventListener("keydown", (event) => {
  const leaves = letsGo && event.key === "Tab";
  if (event.key !== "Shift") letsGo = event.key === "Escape";
  // A Czech keyboard types braces with AltGr, which Windows reports as Ctrl and Alt.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (!leaves && !isShortcut && !event.isComposing && indentBy(event)) event.preventDefault();
});
editor.addEventListener("input", paint);
