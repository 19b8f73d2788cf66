// Completes the fields of `position` and of a move, from the lists that explain them on the page.

/** @import { CompletionSource } from "../codemirror.js" */

/** A name, perhaps an index, and then a field that is begun: `move.`, `moves[0]["ca` or `move.get("`. */
const ACCESS = /(?<![.\p{L}\d_])([\p{L}\d_]+)(\[[^[\]"']+\])?(\.get\(["']|\[["']?|\.)(\w*)$/u;

/**
 * What a name stands for, going by how the code gives it its value.
 * @param {string} name
 * @param {boolean} isIndexed
 * @param {string} source
 */
function kindOf(name, isIndexed, source) {
  const [, position = "position", moves = "moves"] =
    source.match(/\bchoose\s*\(\s*([\p{L}\d_]+)\s*,\s*([\p{L}\d_]+)/u) ?? [];
  if (isIndexed) return name === moves || name === "moves" ? "move" : null;
  if (name === position || name === "position") return "position";
  const bindings = [
    String.raw`[\s(]${name}\s+(in|of)\s+${moves}\b`,
    String.raw`\s${name}\s*=\s*(${moves}\[|m(ax|in)\(${moves}\b)`,
    String.raw`\(${moves}\b.*lambda\s+${name}\b`,
    String.raw`${moves}\.\w+\(\(?${name}\b`,
  ];
  return /move$|^tah$/i.test(name) || new RegExp(bindings.join("|")).test(source) ? "move" : null;
}

/**
 * @param {string} extension
 * @returns {CompletionSource}
 */
export const fieldCompletion = (extension) => (context) => {
  const { state, pos } = context;
  const access = state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - 100), pos).match(ACCESS);
  if (!access || context.tokenBefore(["Comment", "LineComment", "BlockComment"])) return null;
  const [, name, index, opening, begun] = access;
  const kind = kindOf(name, Boolean(index), state.doc.toString());
  const from = pos - begun.length;
  const isDot = opening === ".";
  const quote = opening.match(/["']/)?.[0] ?? '"';

  /** Python has no dot for fields, so there the dot gives way to brackets. @param {string} field */
  function written(field) {
    if (opening.startsWith(".get")) return `.get(${quote}${field}${quote})`;
    return isDot && extension !== "py" ? `.${field}` : `[${quote}${field}${quote}]`;
  }

  return {
    from,
    validFor: /^\w*$/,
    options: [...document.querySelectorAll(`[data-fields-of="${kind}"] dt`)].map((term, rank) => ({
      label: term.textContent,
      detail: term.nextElementSibling?.textContent,
      boost: -rank / 100,
      apply(view, { label }, start, end) {
        const rest = view.state.sliceDoc(end, end + 40).match(isDot ? /^\w*/ : /^(\w*["'][\])]?|\])?/);
        const [insert, begin] = [written(label), start - opening.length];
        view.dispatch({
          changes: { from: begin, to: end + (rest?.[0].length ?? 0), insert },
          selection: { anchor: begin + insert.length },
          userEvent: "input.complete",
        });
      },
    })),
  };
};
