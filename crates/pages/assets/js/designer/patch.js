// Brings the page in line with new markup. Elements stay where they can, and with them the
// focus, a slider in mid-drag and whatever was typed.

/**
 * @param {Element} region
 * @param {string} markup
 */
export function patch(region, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  patchChildren(region, template.content);
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function patchChildren(parent, model) {
  const present = [...parent.childNodes];
  const wanted = [...model.childNodes];
  for (const [index, node] of wanted.entries()) {
    const old = present[index];
    if (!old) parent.appendChild(node);
    else if (old instanceof Element && node instanceof Element && old.tagName === node.tagName) {
      patchElement(old, node);
    } else if (!old.isEqualNode(node)) old.replaceWith(node);
  }
  for (const extra of present.slice(wanted.length)) extra.remove();
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function patchElement(element, model) {
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  patchChildren(element, model);
}
