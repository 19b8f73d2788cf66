// Where things are. Several sites may share an origin, so each name holds the site's path.

/** The site's own address. This file is one folder below it. */
export const SITE = new URL("..", import.meta.url);
/** The application's pages are under this path, where the service worker answers for them. */
export const PAGES = `${SITE.pathname}-`;

/**
 * The name of a lock, a channel or something stored. The service worker makes the same ones.
 * @param {string} what
 */
export const nameOf = (what) => `podhradi ${SITE.pathname} ${what}`;
