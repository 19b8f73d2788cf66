// CodeMirror in the place of a text field.

import * as cm from "../codemirror.js";
import { find, on } from "../dom.js";
import { fieldCompletion } from "./completion.js";
import { grammarOf, highlighter } from "./highlight.js";

/** @import { Editing } from "./editor.js" */
/** @typedef {InstanceType<typeof cm.EditorView>} View */

/** Spaces that are not the space, and marks with no width. They come by pasting, or by AltGr and Space. */
const INVISIBLE = /[\u00a0\u1680\u2000-\u200f\u202a-\u202f\u205f-\u2064\u3000]/;

/** Our content security policy forbids the `<style>` that CodeMirror would add, and allows this. */
function adoptStyles() {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  cm.StyleModule.mount = (_, modules) => {
    const rules = [modules].flat().map((module) => module.getRules());
    sheet.replaceSync(rules.join("\n"));
  };
}

/** The mark on the line of an error, and the effect that puts it at a place or takes it away. */
function faultyLine() {
  const mark = /** @type {ReturnType<typeof cm.StateEffect.define<number | null>>} */ (
    cm.StateEffect.define()
  );
  const decoration = cm.Decoration.line({ class: "faulty" });
  const field = cm.StateField.define({
    create: () => cm.Decoration.none,
    update(marks, { effects, docChanged }) {
      const place = effects.find((effect) => effect.is(mark))?.value;
      if (typeof place === "number") return cm.Decoration.set(decoration.range(place));
      return docChanged || place === null ? cm.Decoration.none : marks;
    },
    provide: (own) => cm.EditorView.decorations.from(own),
  });
  return { mark, field };
}

/** Shows tabs, and spaces where there are several to count. */
function indentationMarks() {
  const marks = new cm.MatchDecorator({
    regexp: /\t| (?= )|(?<=^| ) /g,
    decoration: ([sign]) => cm.Decoration.mark({ class: sign === " " ? "shown-space" : "shown-tab" }),
  });
  return cm.ViewPlugin.define(
    (view) => ({
      shown: marks.createDeco(view),
      update(change) {
        this.shown = marks.updateDeco(change, this.shown);
      },
    }),
    { decorations: ({ shown }) => shown },
  );
}

/**
 * Left to itself, Chrome would keep the old text's colour in an inline style, which our policy forbids.
 * @param {InputEvent} event
 * @param {View} view
 */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || !data || view.composing || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

/** Indents to the next stop, or else the selected lines. @param {View} view */
function tab(view) {
  const { state } = view;
  const { empty, head } = state.selection.main;
  if (!empty) return cm.indentMore(view);
  const unit = state.facet(cm.indentUnit);
  view.dispatch(state.replaceSelection(unit.slice((head - state.doc.lineAt(head).from) % unit.length)));
  return true;
}

function keys() {
  // A Czech keyboard types \ [ ] { } with AltGr or Option, which reach a page as Alt. Ctrl+Enter is the page's.
  const isTaken = /Alt-(.*-)?.$|Mod-Enter/;
  // Escape must be free to let the next Tab leave the editor.
  const editing = cm.defaultKeymap.filter(({ key }) => key !== "Escape");
  return [
    { key: "Tab", run: cm.acceptCompletion },
    { key: "Tab", run: tab, shift: cm.indentLess },
    ...[...cm.completionKeymap, ...editing, ...cm.historyKeymap].filter(
      ({ key, mac }) => !isTaken.test(key ?? "") && !isTaken.test(mac ?? ""),
    ),
  ];
}

/**
 * @param {HTMLTextAreaElement} field It goes on holding the text.
 * @param {string} extension
 * @returns {Editing}
 */
export function richEditor(field, extension) {
  adoptStyles();
  const sheet = find("#sheet", HTMLElement);
  const { invisible, completions } = sheet.dataset;
  const faulty = faultyLine();
  const view = new cm.EditorView({
    parent: sheet,
    doc: field.value,
    extensions: [
      grammarOf(extension),
      cm.syntaxHighlighting(highlighter()),
      cm.indentUnit.of(extension === "py" ? "    " : "  "),
      cm.indentOnInput(),
      cm.bracketMatching(),
      cm.history(),
      cm.lineNumbers(),
      cm.highlightActiveLineGutter(),
      indentationMarks(),
      matchMedia("(max-width: 600px)").matches ? cm.EditorView.lineWrapping : [],
      cm.highlightSpecialChars({
        addSpecialChars: INVISIBLE,
        render: (code) =>
          Object.assign(document.createElement("span"), {
            className: "invisible-character",
            title: invisible,
            textContent: `U+${code.toString(16).toUpperCase().padStart(4, "0")}`,
          }),
      }),
      cm.autocompletion({ override: [fieldCompletion(extension)], defaultKeymap: false, icons: false }),
      cm.keymap.of(keys()),
      faulty.field,
      cm.EditorState.phrases.of({ Completions: completions ?? "" }),
      cm.EditorView.contentAttributes.of({
        "aria-label": field.getAttribute("aria-label") ?? "",
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      cm.EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      cm.EditorView.domEventObservers({ blur: () => field.dispatchEvent(new Event("blur")) }),
      cm.EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        field.value = state.doc.toString();
        field.dispatchEvent(new Event("input"));
      }),
    ],
  });
  if (document.activeElement === field) view.focus();
  sheet.classList.add("rich");
  field.hidden = true;
  field.removeAttribute("aria-label");

  /** @type {Record<string, (view: View) => boolean>} */
  const commands = {
    undo: cm.undo,
    outdent: cm.indentLess,
    indent: cm.indentMore,
    comment: cm.toggleComment,
  };
  // A phone's keyboard stays open while the editor keeps the focus.
  on("mousedown", "[data-edits]", (_, event) => event.preventDefault());
  on("click", "[data-edits]", ({ dataset }) => commands[dataset.edits ?? ""](view));

  /** @param {number} number */
  const line = (number) =>
    number >= 1 && number <= view.state.doc.lines ? view.state.doc.line(number) : null;
  /** @param {number} number */
  function markLine(number) {
    const place = line(number)?.from ?? null;
    const reveal = place === null ? [] : [cm.EditorView.scrollIntoView(place, { yMargin: 40 })];
    view.dispatch({ effects: [faulty.mark.of(place), ...reveal] });
  }
  return {
    markLine,
    goToLine(number) {
      view.dispatch({ selection: { anchor: line(number)?.to ?? view.state.doc.length } });
      view.focus();
      markLine(number);
    },
    setText(text) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        selection: { anchor: 0 },
        annotations: cm.isolateHistory.of("full"),
      });
      view.scrollDOM.scrollTo(0, 0);
      // On a phone, the focus would open the keyboard.
      if (matchMedia("(pointer: fine)").matches) view.focus();
    },
  };
}
