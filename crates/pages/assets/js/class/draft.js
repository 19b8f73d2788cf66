// Keeps the draft on the server, and in this browser until the server has it.

import { find, guardLeaving } from "../dom.js";
import { toast } from "../messages.js";
import { queue } from "../queue.js";
import { messageOf, postJson } from "../requests.js";
import { editor, extension, setText } from "./editor.js";

const PAUSE_MS = 600;
const RETRY_MS = 4000;

const { address, owner } = find("#workshop", HTMLElement).dataset;
const state = find("#draft-state", HTMLElement);
const KEY = `podhradi-draft ${owner} ${address} ${extension}`;
const enqueue = queue();
/** A teacher has opened a pupil's code, which must not replace their own draft. */
export const visit = document.getElementById("visit");

let saved = editor.defaultValue;
/** @type {BotDraft["revision"]} */
let revision = Number(editor.dataset.revision);
let isBackedUp = true;
let timer = 0;

/**
 * @param {string | undefined} text
 * @param {boolean} [failed]
 */
function report(text, failed = false) {
  state.textContent = text ?? "";
  state.classList.toggle("failed", failed);
}

function backUp() {
  try {
    if (editor.value === saved) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, JSON.stringify({ source: editor.value, revision }));
    isBackedUp = true;
  } catch {
    isBackedUp = editor.value === saved;
  }
}

/** Tells whether that went well. */
export function save() {
  clearTimeout(timer);
  return enqueue(async () => {
    if (visit || editor.value === saved) return true;
    /** @type {BotDraft} */
    const draft = { extension, source: editor.value, revision };
    try {
      revision = await (await postJson(`${address}/draft`, draft)).json();
      saved = draft.source;
      backUp();
      if (editor.value === saved) report(state.dataset.saved);
      return true;
    } catch (error) {
      report(`${state.dataset.unsaved} ${messageOf(error)}`, true);
      timer = setTimeout(save, RETRY_MS);
      return false;
    }
  });
}

/**
 * Puts `source` in the editor, and has the server put the present draft aside. A draft that cannot be
 * saved stays where it is. Tells whether the server has both.
 * @param {string} source
 */
export async function replaceDraft(source) {
  if (await save()) {
    // This holds through retries, further typing and a reload, until a saving succeeds.
    if (source !== saved) revision = null;
    setText(source);
    if (await save()) return true;
  }
  toast(state.textContent);
  return false;
}

function changed() {
  backUp();
  if (editor.value === saved) report(state.dataset.saved);
  else if (!state.matches(".failed")) report(state.dataset.saving);
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
}

function keepDraft() {
  try {
    const unsent = JSON.parse(localStorage.getItem(KEY) ?? "null");
    // Its revision may be stale, and then the server keeps its own text among the earlier versions.
    if (unsent && unsent.source !== saved) {
      setText(unsent.source);
      revision = unsent.revision;
    }
  } catch {
    // With storage blocked, the page asks before it is left with unsaved text.
  }
  if (editor.value === saved) backUp();
  else changed();

  editor.addEventListener("input", changed);
  editor.addEventListener("blur", () => save());
  guardLeaving(() => !isBackedUp);
}

if (visit) report(visit.dataset.unsaved);
else keepDraft();
