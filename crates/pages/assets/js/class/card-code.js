// From rule cards to a bot's code, and back. `whole` is the bot that has every card.

const LIST = /CARDS = \[([^\]]*)\]/;

/** @type {(list: string) => string[]} */
const namesIn = (list) => list.match(/\w+/g) ?? [];

/**
 * The bot with these cards in this order, and only the functions that they need.
 * @param {string} whole
 * @param {string[]} cards
 */
export function codeOf(whole, cards) {
  const blocks = whole.replace(LIST, `CARDS = [${cards.join(", ")}]`).split(/(?<=\n\n)(?=\S)/);
  /** @param {string} block */
  const nameOf = (block) => block.match(/^(?:def|function) (\w+)/)?.[1];
  const needed = new Set([...cards, "choose", undefined]);
  // A helper stands below all that call it.
  return blocks
    .filter((block) => {
      if (!needed.has(nameOf(block))) return false;
      for (const [, called] of block.matchAll(/(\w+)\(/g)) needed.add(called);
      return true;
    })
    .join("");
}

/**
 * The cards that give this code, if any do. Comments may differ, as they do in another language.
 * @param {string} whole
 * @param {string} source
 */
export function cardsOf(whole, source) {
  const cards = knownCards(whole, source.match(LIST)?.[1] ?? "");
  /** @param {string} code */
  const bare = (code) => code.replace(/^ *(#|\/\/).*\n/gm, "");
  return bare(codeOf(whole, cards)) === bare(source) ? cards : null;
}

/**
 * The cards that a list names, each once.
 * @param {string} whole
 * @param {string} list
 */
export function knownCards(whole, list) {
  const all = namesIn(whole.match(LIST)?.[1] ?? "");
  return [...new Set(namesIn(list))].filter((name) => all.includes(name));
}
