// Colours code with CodeMirror's grammars. A program built without Node has an empty module there.

import * as cm from "../codemirror.js";

export const hasCodeMirror = "EditorView" in cm;

/** @param {string | undefined} extension */
export const grammarOf = (extension) => (extension === "py" ? cm.pythonLanguage : cm.javascriptLanguage);

/** Gives the classes that `code.css` colours. */
export function highlighter() {
  const { tags } = cm;
  return cm.tagHighlighter([
    { tag: tags.comment, class: "code-comment" },
    { tag: [tags.string, tags.regexp], class: "code-string" },
    { tag: [tags.keyword, tags.bool, tags.null], class: "code-keyword" },
    { tag: tags.number, class: "code-number" },
    { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "code-call" },
  ]);
}

/**
 * Fills a listing with one element for each line.
 * @param {HTMLElement} code
 * @param {string} source
 */
export function showListing(code, source) {
  /** @type {(text: string, className?: string) => HTMLElement} */
  const span = (textContent, className = "") =>
    Object.assign(document.createElement("span"), { textContent, className });
  const text = source.trimEnd();
  const lines = hasCodeMirror ? [span("")] : text.split("\n").map((line) => span(line));
  if (hasCodeMirror) {
    cm.highlightCode(
      text,
      grammarOf(code.dataset.extension).parser.parse(text),
      highlighter(),
      (part, classes) => lines.at(-1)?.append(classes ? span(part, classes) : part),
      () => lines.push(span("")),
    );
  }
  code.replaceChildren(...lines);
  code.classList.add("lines");
}

/** Colours and numbers the code that the page shows for reading. */
export function highlightListings() {
  for (const code of document.querySelectorAll("code[data-extension]:not(.lines)")) {
    if (code instanceof HTMLElement) showListing(code, code.textContent);
  }
}

highlightListings();
