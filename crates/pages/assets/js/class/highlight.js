// Colours code by its look alone. It is for the eye, and decides nothing.

const STRING = String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`;
const KINDS = ["comment", "string", "keyword", "number", "call"];

/** @type {(comment: string, longString: string, keywords: string) => RegExp} */
const grammar = (comment, longString, keywords) =>
  new RegExp(
    String.raw`(${comment})|(${longString}|${STRING})|\b(${keywords.replaceAll(" ", "|")})\b|\b(\d[\d._]*)|\b(\w+)(?=\()`,
    "g",
  );

/** By the file's extension. @type {Record<string, RegExp>} */
const GRAMMARS = {
  py: grammar(
    "#.*",
    `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`,
    "False None True and as assert break class continue def del elif else except finally for from global if " +
      "import in is lambda nonlocal not or pass raise return try while with yield",
  ),
  js: grammar(
    String.raw`//.*|/\*[^]*?(?:\*/|$)`,
    "`[^`]*`?",
    "break case catch class const continue default do else false finally for function if in let new null of " +
      "return switch this throw true try typeof undefined var while",
  ),
};

/**
 * One element for each line of `source`.
 * @param {string} source
 * @param {string} extension
 */
export function highlight(source, extension) {
  const lines = [document.createElement("span")];
  /** @type {(text: string, kind?: string) => void} */
  const write = (text, kind) => {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) lines.push(document.createElement("span"));
      const token =
        kind && Object.assign(document.createElement("i"), { className: kind, textContent: part });
      lines.at(-1)?.append(token || part);
    }
  };
  let done = 0;
  for (const match of source.matchAll(GRAMMARS[extension])) {
    write(source.slice(done, match.index));
    write(match[0], KINDS[match.slice(1).findIndex(Boolean)]);
    done = match.index + match[0].length;
  }
  write(source.slice(done));
  return lines;
}

/** Colours and numbers the code that the page shows for reading. */
export function highlightListings() {
  for (const code of document.querySelectorAll("code[data-extension]:not(.lines)")) {
    code.replaceChildren(...highlight(code.textContent.trimEnd(), code.getAttribute("data-extension") ?? ""));
    code.classList.add("lines");
  }
}

highlightListings();
