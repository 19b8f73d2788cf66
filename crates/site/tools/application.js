// Runs the site's module in Node, with its database in memory, for the build to ask.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

/** @param {Map<string, string | Buffer>} files of the site */
export async function askApplication(files) {
  const folder = mkdtempSync(join(tmpdir(), "podhradi-site-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (path.endsWith(".js")) writeFileSync(join(folder, path), content);
  }
  const load = (/** @type {string} */ name) => import(pathToFileURL(join(folder, name)).href);
  const loading = Promise.all([load("podhradi_site.js"), load("host.js")]);
  const [application, host] = await loading.finally(() => rmSync(folder, { recursive: true }));

  globalThis.navigator ??= { hardwareConcurrency: 1 };
  host.handleErrands((/** @type {Errand} */ { type }) => {
    setImmediate(type === "work" ? application.runBlocking : application.runTasks);
  });
  application.initSync({ module: files.get("application.wasm") });
  await new Promise((resolve, reject) => {
    application.open(undefined, (key, cause) => (key ? reject(new Error(cause)) : resolve(key)));
  });

  return {
    /** @type {(address: string, language?: string) => Promise<Buffer>} */
    get: (address, language = "en") =>
      new Promise((resolve, reject) => {
        application.ask("GET", address, ["accept-language", language], new Uint8Array(), (status, _, body) =>
          status === 200 ? resolve(Buffer.from(body)) : reject(new Error(`${address}: ${status}`)),
        );
      }),
    /** @type {(language: string, key: string) => string} */
    translate: application.text,
  };
}
