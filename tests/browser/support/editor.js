export const source = (page) => page.locator("#source");

/** Types over all the code, as pasting would. */
export async function writeCode(page, text) {
  await page.locator("#sheet .cm-content").press("Control+a");
  await (text ? page.keyboard.insertText(text) : page.keyboard.press("Delete"));
}
