// The browser's storage, which may be missing, blocked or full. Then a value lasts as long as the page.

/** @param {"localStorage" | "sessionStorage"} name */
function storage(name) {
  /** @type {Map<string, string>} */
  const unstored = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return unstored.get(key) ?? window[name].getItem(key);
      } catch {
        return null;
      }
    },
    /** @type {(key: string, value: string) => void} */
    set(key, value) {
      try {
        window[name].setItem(key, value);
        unstored.delete(key);
      } catch {
        unstored.set(key, value);
      }
    },
  };
}

export const browserStorage = storage("localStorage");
export const tabStorage = storage("sessionStorage");
