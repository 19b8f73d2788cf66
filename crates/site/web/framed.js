// The service worker puts this at the top of each of the application's pages.

/** @type {any} */ (parent).adopt?.();
