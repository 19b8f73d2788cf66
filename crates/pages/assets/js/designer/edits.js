// Sends edits to the server, one after another, and shows the design that comes back.

import { find, on, openDialog } from "../dom.js";
import { toast } from "../messages.js";
import { queue } from "../queue.js";
import { postJson } from "../requests.js";
import { swap } from "../swap.js";
import { forecast } from "./forecast.js";
import { designAt, move, record } from "./steps.js";

const designer = find("#designer", HTMLElement);
const dialog = find("#invention-dialog", HTMLDialogElement);
/** @type {Invented | null} The invention in the dialog. */
export let editing = null;
const enqueue = queue((waiting) => {
  if (waiting === 0) resetInputs();
  designer.toggleAttribute("data-busy", waiting > 0);
});
/** @type {object | undefined} */
let recordedGesture;
/** @type {object | undefined} */
let latestChange;
/** @type {EventTarget | null} The field whose text is not sent yet. */
let typedIn = null;

on("input", "input[inputmode]", (field) => (typedIn = field));
on("change", "input[inputmode]", () => (typedIn = null));
on("focusout", "input[inputmode]", () => (typedIn = null));

/**
 * @param {string | undefined} design
 * @param {object | null} edit
 * @param {string} [from] the design that undo or redo leaves
 * @returns {Promise<DesignerUpdate>}
 */
async function fetchUpdate(design, edit, from) {
  return (await postJson("/ludo/designer/edit", { design, edit, from, editing })).json();
}

/** @param {DesignerUpdate} update */
function show({ regions, complaint, editing: shaped }) {
  swap(regions);
  // An answer to a change in the dialog may come after the dialog is closed, and must not open it.
  if (shaped && !editing) openDialog(dialog);
  editing = shaped;
  if (complaint) toast(complaint);
  document.dispatchEvent(new Event("designer:update"));
}

/** An input that has been touched no longer follows its attributes by itself. */
function resetInputs() {
  for (const input of designer.querySelectorAll("input[data-edit]")) {
    if (!(input instanceof HTMLInputElement) || input === typedIn) continue;
    if (input.type === "checkbox" || input.type === "radio") input.checked = input.defaultChecked;
    else input.value = input.defaultValue;
  }
  for (const option of designer.querySelectorAll("select[data-edit] [selected]")) {
    if (option instanceof HTMLOptionElement) option.selected = true;
  }
}

/**
 * @param {object} change
 * @param {object} [gesture] the same for all edits of one drag, which make one step of undo
 */
export function edit(change, gesture) {
  if (gesture) latestChange = change;
  enqueue(async () => {
    if (gesture && change !== latestChange) return;
    const update = await fetchUpdate(designAt(0), {
      ...change,
      of: ("of" in change && change.of) || editing,
    });
    show(update);
    if (!record(update.design, gesture !== undefined && gesture === recordedGesture)) return;
    recordedGesture = gesture;
    forecast();
  });
}

/** @param {Invented} invented */
export function shape(invented) {
  enqueue(async () => {
    editing = invented;
    try {
      show(await fetchUpdate(designAt(0), null));
      if (editing) openDialog(dialog);
    } finally {
      if (!dialog.open) editing = null;
    }
  });
}

dialog.addEventListener("close", () => enqueue(() => (editing = null)));

/** @param {number} offset -1 to undo, 1 to redo */
export function travel(offset) {
  enqueue(async () => {
    if (!designAt(offset)) return;
    show(await fetchUpdate(designAt(offset), null, designAt(0)));
    move(offset);
    recordedGesture = undefined;
    forecast();
  });
}

/**
 * Does something once every edit so far has taken effect.
 * @param {() => void} action
 */
export const whenSettled = (action) => enqueue(action);
