// Puts the server's markup on the page. Elements stay where they can, and with them the focus, the
// place in a scrolled list, a slider in mid-drag and whatever was typed.

export let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

/**
 * @param {Record<string, string | Element | undefined>} regions By id: new content, or the whole element.
 * @param {object} [options]
 * @param {boolean} [options.anew] Keeps only what is unchanged and has no focus, since a game's previews
 *   and motion belong to one position.
 * @param {() => void} [options.finish] Completes the page before the focus is looked after.
 * @param {(twin: Element | null) => (Element | null)[]} [options.next] Where a lost focus may go, best
 *   first. `twin` has the id of what lost it.
 */
export function swap(regions, { anew = false, finish, next = (twin) => [twin] } = {}) {
  const focused = document.activeElement;
  for (const [id, fresh] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (!region || fresh === undefined) continue;
    // A copy of the region parses markup as the region would, be it HTML or SVG.
    const model =
      typeof fresh === "string"
        ? Object.assign(/** @type {Element} */ (region.cloneNode()), { innerHTML: fresh })
        : fresh;
    patch(region, model, anew);
  }
  finish?.();
  const twin = focused?.id ? document.getElementById(focused.id) : null;
  if (hasFocus()) return;
  // It has only moved.
  if (focused !== document.body && focused?.isConnected && focus(focused)) return;
  if (twin instanceof HTMLInputElement && focused instanceof HTMLInputElement && twin.type === "text") {
    twin.focus();
    // Only a change of value takes the caret to the end.
    twin.value = "";
    twin.value = focused.value;
  } else if (usesKeyboard) next(twin).find(focus);
}

/**
 * The parts of a page or of a piece of one, by their ids.
 * @param {string} markup
 * @param {string} [selector]
 */
export function partsOf(markup, selector = "body > [id]") {
  const parts = new DOMParser().parseFromString(markup, "text/html").querySelectorAll(selector);
  return Object.fromEntries([...parts].map((part) => [part.id, part]));
}

/**
 * Tells whether the page has a focus afterwards.
 * @param {Element | null | undefined} element
 */
export function focus(element) {
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus();
  return hasFocus();
}

/** A browser is slow to take the focus from what has just been hidden. */
const hasFocus = () =>
  document.activeElement !== document.body && !!document.activeElement?.getClientRects().length;

/**
 * @param {Element} element
 * @param {Element} model
 * @param {boolean} [anew]
 */
function patch(element, model, anew = false) {
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  /** The present children that are still free, by their keys. @type {Map<string, ChildNode[]>} */
  const free = new Map();
  for (const old of element.childNodes) free.get(keyOf(old))?.push(old) ?? free.set(keyOf(old), [old]);
  const pairs = [...model.childNodes].map((node) => {
    const olds = free.get(keyOf(node)) ?? [];
    const isSame = node.isEqualNode(olds[0] ?? null) && !olds[0].contains(document.activeElement);
    if (anew && !isSame) olds.shift()?.remove();
    return { node, isSame, old: anew && !isSame ? undefined : olds.shift() };
  });
  for (const extra of [...free.values()].flat()) extra.remove();
  let place = element.firstChild;
  for (const { node, isSame, old } of pairs) {
    if (old && old === place) place = old.nextSibling;
    else element.insertBefore(old ?? node, place);
    if (isSame) continue;
    if (old instanceof Element && node instanceof Element) patch(old, node);
    else if (old && old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
}

/**
 * An element with an id stays the same thing wherever it moves. Others go by their order.
 * @param {Node} node
 */
const keyOf = (node) => `${node.nodeName}#${node instanceof Element ? node.getAttribute("id") : ""}`;
