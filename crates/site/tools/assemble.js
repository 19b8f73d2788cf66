// Puts the site together: node assemble.js BINDINGS_FOLDER JAVASCRIPT_MODULE LICENCES OUTPUT_FOLDER
//
// All but three files go in folders named by their content, so that no cache can mix two versions.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { askApplication } from "./application.js";
import { licencesOf } from "./licences.js";

const WEB = "crates/site/web";
const NETWORKS = "crates/ludo/weights";
const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
const LANGUAGES = ["en", "cs"];
/** Stands for the folder of this version until its name is known. */
const FOLDER = "{{folder}}";

const [bindings, javascript, licences, output] = process.argv.slice(2);
const text = (/** @type {string} */ path) => readFileSync(path, "utf8");
const escaped = (/** @type {string} */ words) => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @type {(template: string, values: Record<string, string>) => string} */
const filled = (template, values) => template.replace(/{{(\w+)}}/g, (whole, name) => values[name] ?? whole);

const python = `python-${JSON.parse(text("node_modules/pyodide/package.json")).version}`;
const scripts = readdirSync(WEB, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".js"))
  .sort();
const isServiceWorker = (/** @type {string} */ path) => path.startsWith("service-worker/");

/** @type {Map<string, string | Buffer>} */
const app = new Map();
for (const path of scripts.filter((path) => !isServiceWorker(path) && path !== "page/greeting.js")) {
  app.set(path, filled(text(join(WEB, path)), { python }));
}
app.set("podhradi_site.js", text(join(bindings, "podhradi_site.js")));
app.set("application.wasm", readFileSync(join(bindings, "podhradi_site_bg.wasm")));
app.set("bots/runner.py", text("crates/sandbox/src/python/runner.py"));

const { get, translate } = await askApplication(app);

/**
 * Copies the pictures that `source` names, and leads it to the copies.
 * @param {string} source
 */
async function withPictures(source) {
  const picture = /"\/(assets\/[^"]+\.(?:svg|png))"/g;
  for (const [, path] of source.matchAll(picture)) app.set(path, await get(`/${path}`));
  return source.replace(picture, `"${FOLDER}/$1"`);
}

/** The outer page holds the application's own home page, as a first visit finds it. */
async function outerPage() {
  const homes = await Promise.all(LANGUAGES.map(async (language) => String(await get("/", language))));
  const sheets = [...homes[0].matchAll(/rel="stylesheet" href="([^"]+)"/g)].map(([, address]) =>
    get(address),
  );
  const bodies = homes.map((home) => home.replace(/^.*?<body[^>]*>|<div id="offline".*$/gs, ""));
  const keys = [...text("crates/pages/locales/en/site.ftl").matchAll(/^site-([\w-]+) =/gm)].map(
    ([, key]) => key,
  );
  const textsIn = (/** @type {string} */ language) =>
    Object.fromEntries(keys.map((key) => [key, translate(language, `site-${key}`)]));
  const modules = [...app.keys()].filter((path) => /^(page\/|places)/.test(path));
  const page = filled(text(join(WEB, "index.html")), {
    description: translate("en", "home-tagline"),
    styles: [...(await Promise.all(sheets)), text(join(WEB, "page/site.css"))].join(""),
    preloads: modules.map((path) => `<link rel="modulepreload" href="${FOLDER}/${path}">`).join(""),
    noscript: LANGUAGES.map((language) => translate(language, "site-no-script")).join("<br>"),
    welcomes: LANGUAGES.map((code, index) => `<template id="home-${code}">${bodies[index]}</template>`).join(
      "",
    ),
    texts: JSON.stringify(Object.fromEntries(LANGUAGES.map((language) => [language, textsIn(language)]))),
    greeting: text(join(WEB, "page/greeting.js")),
  });
  return withPictures(page);
}

const manifest = JSON.parse(await withPictures(String(await get("/assets/app.webmanifest"))));
app.set("app.webmanifest", JSON.stringify({ ...manifest, scope: "./", start_url: "./" }));
app.set("index.html", await outerPage());
const licencesPage = filled(text(join(WEB, "licences.html")), {
  licences: escaped(licencesOf(text(licences), python)),
});
const networks = readdirSync(NETWORKS).map((name) => [
  `networks/${name}`,
  readFileSync(join(NETWORKS, name)),
]);
/** What no first move needs. */
const later = {
  ...Object.fromEntries(networks),
  "bots/javascript.wasm": readFileSync(javascript),
  "licences.html": licencesPage,
};
const serviceWorker = scripts.filter(isServiceWorker).map((path) => text(join(WEB, path)));

const hash = createHash("sha256");
for (const content of [...app.values(), ...Object.values(later), ...serviceWorker]) hash.update(content);
const folder = `app-${hash.digest("hex").slice(0, 12)}`;

/**
 * Returns the file's size.
 * @param {string} path
 * @param {string | Buffer} content
 */
function write(path, content) {
  mkdirSync(dirname(join(output, path)), { recursive: true });
  writeFileSync(join(output, path), typeof content === "string" ? filled(content, { folder }) : content);
  return statSync(join(output, path)).size;
}

/**
 * Writes one of the service worker's downloads, packed as it expects.
 * @param {string} into
 * @param {Iterable<[string, string | Buffer]>} files
 */
function download(into, files) {
  const sizes = [...files].map(([path, content]) => {
    if (!/\.(wasm|html|mjs)$/.test(path)) return [path, write(`${into}/${path}`, content)];
    const whole = typeof content === "string" ? filled(content, { folder }) : content;
    // A quick build's module is too large to be worth the wait.
    return [path, write(`${into}/${path}-gz`, gzipSync(whole, { level: whole.length > 20e6 ? 1 : 9 }))];
  });
  return { folder: into, files: Object.fromEntries(sizes) };
}

rmSync(output, { recursive: true, force: true });
const downloads = {
  app: download(folder, app),
  rest: download(folder, Object.entries(later)),
  python: download(
    python,
    PYODIDE.map((name) => [name, readFileSync(`node_modules/pyodide/${name}`)]),
  ),
};
write(
  "service-worker.js",
  [`const DOWNLOADS = ${JSON.stringify(downloads)};\n`, ...serviceWorker].join("\n"),
);
for (const name of ["index.html", "app.webmanifest"]) write(name, String(app.get(name)));
for (const [name, { files }] of Object.entries(downloads)) {
  const bytes = Object.values(files).reduce((sum, size) => sum + size);
  console.log(`${name}: ${(bytes / 1e6).toFixed(2)} MB`);
}
console.log(`The site is in ${output}.`);
// The application's timers would keep Node running.
process.exit();
